"""From files to the model, keeping every position."""
