"""Finds a solution's bug: searches for a failing case, shrinks it and names the mistake.

Nothing here starts a process or a thread. The caller passes in a way to run cases
(`jobs.Execute`), so the same code can serve the command line and a browser.
"""
