"""A replay as a picture, a GIF or one HTML file. It needs no browser and no system font."""
