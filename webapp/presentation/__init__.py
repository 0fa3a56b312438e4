"""The types in which a puzzle describes how it is worded and drawn."""
