"""Arena's bots."""
