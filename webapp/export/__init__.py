"""Exports a replay as a picture, a GIF or one HTML file, without a browser or system fonts."""
