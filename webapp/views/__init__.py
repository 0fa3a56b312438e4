"""One blueprint for each job."""
