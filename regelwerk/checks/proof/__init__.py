"""Proofs about all games of a calculation at once: it is restated as arithmetic, and Z3 is asked."""
