"""Reads the boards that a program printed, and lines them up with the timeline."""
