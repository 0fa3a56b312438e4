"""Reads input as people really paste it: bytes -> text -> fragments -> entries -> tests."""
