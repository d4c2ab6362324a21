"""The files that people write, and those that are written for them."""
