"""The sizes of random input that a form can ask for."""

SCALES = {"small": 0.15, "medium": 0.6, "large": 1.0}
"""For each size, the scale that a puzzle's generator is given."""
