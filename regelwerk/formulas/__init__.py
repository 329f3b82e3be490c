"""What a formula can say, and what it comes to."""
