"""The strict reader, which takes input exactly as a judge sends it, and its errors and limits."""
