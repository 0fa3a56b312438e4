"""Turns a step into HTML and SVG. It needs no request, so pages and exports share it."""
