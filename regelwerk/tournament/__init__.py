"""Standings, pairings, army lists and events. Pure."""
