"""Looking for a failing game by playing games, where the solver cannot decide."""
