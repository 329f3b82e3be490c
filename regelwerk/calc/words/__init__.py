"""Formulas and steps in words, without a game: what cards, slips and pages say about the scoring."""
