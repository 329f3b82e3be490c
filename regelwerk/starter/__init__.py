"""Files to start from: a library, and a scenario for any book."""
