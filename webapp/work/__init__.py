"""Shares the server's time and memory fairly between visitors. Nothing here knows of HTTP."""
