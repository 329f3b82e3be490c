"""Working results out and putting them into words. Pure."""
