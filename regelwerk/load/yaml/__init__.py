"""From a file to nodes that fit its schema and know their place. Nothing here knows the model."""
