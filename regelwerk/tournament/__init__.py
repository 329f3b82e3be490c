"""Standings, pairings and the limits of army lists. Pure."""
