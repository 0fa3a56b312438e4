"""Input as people really paste it: bytes -> text -> pieces -> entries -> tests."""
