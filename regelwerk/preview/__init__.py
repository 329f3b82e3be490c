"""The live preview: a library that follows its files, and a server for it."""
