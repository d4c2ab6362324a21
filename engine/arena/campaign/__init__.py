"""The way from match to match."""
