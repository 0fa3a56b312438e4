"""What a server needs on a network that it does not control."""
