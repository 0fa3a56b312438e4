"""How each puzzle is worded and drawn. A package is named after its slug."""
