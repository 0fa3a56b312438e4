"""Finds a solution's bug: runs it, shrinks a failure, names the mistake, compares the runs."""
