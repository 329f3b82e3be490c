"""What an organiser hands out or pins up: standings, pairings and the pack."""
