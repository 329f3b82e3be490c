"""What differs between two editions of a library, as players feel it. Pure."""
