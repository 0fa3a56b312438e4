"""Cells, directions, grids of numbers, and the searches and edits that puzzles share."""
