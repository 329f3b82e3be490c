"""What a library is made of: frozen data, no input or output."""
