"""The command line, one module per command: arguments in, words and files out."""
