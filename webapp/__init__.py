"""The web app and the command line. Internal: the README lists what is public."""
