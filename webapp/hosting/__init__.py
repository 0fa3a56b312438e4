"""Runs the app on an untrusted network: the server, proxy support, headers, limits and logs."""
