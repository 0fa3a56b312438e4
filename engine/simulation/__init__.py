"""Plays a puzzle's rules, stores the steps, and compares two runs."""
