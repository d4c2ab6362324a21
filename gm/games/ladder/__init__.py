"""A campaign for any game of two seats."""
