"""Faults in the rules themselves. Each check yields diagnostics."""
