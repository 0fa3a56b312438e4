"""The app's routes, with one blueprint for each feature."""
