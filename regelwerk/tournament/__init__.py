"""A tournament's decisions, and the limits of army lists. Pure: it knows no file, row or command.

`scoring` turns games into scores. `standings`, `attendance` and `pairing` work from those scores.
"""
