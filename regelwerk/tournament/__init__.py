"""A tournament's decisions, and the limits of army lists. Pure: it knows no file, row or command.

`scoring` turns games into scores. `standings`, `attendance`, `pairing` and `tables` work from those scores.
The tournament desk mirrors them in site/assets/desk/rules.parts/.
"""
