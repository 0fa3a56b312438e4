"""Puts errors, notices and findings into words, in each language."""
