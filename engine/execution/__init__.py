"""Compiles a user's program and runs it in processes of its own, under limits."""
