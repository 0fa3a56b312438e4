"""Runs a Python or Java source many times in one process, which saves its start-up each time.

A worker's last argument is a folder with the files `stdin`, `stdout` and `stderr`. It prints a
line when it is ready. Then, for each line on its own standard input, it runs the source on those
files, and prints a line with the status.
"""
