"""Finds the replay that a link names: tokens, the store of long inputs, and the cache."""
