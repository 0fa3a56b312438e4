"""Watches a program's variables, and finds the first step at which they leave the right run.

`recorders` makes a program print its values, and all the rest serves every language alike.
"""
