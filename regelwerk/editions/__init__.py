"""Keeping an edition, comparing a book with the edition before, and publishing the kept ones."""
