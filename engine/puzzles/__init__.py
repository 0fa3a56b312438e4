"""One package for each puzzle."""
