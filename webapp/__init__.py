"""The web app and the command line. Internal: the README lists what is public."""

__version__ = "0.2.0"
