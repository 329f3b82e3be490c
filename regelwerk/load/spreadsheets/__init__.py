"""The organiser's results sheet and list of names."""
