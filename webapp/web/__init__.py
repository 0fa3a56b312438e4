"""What the views share: addresses, readers of forms and queries, and page helpers."""
