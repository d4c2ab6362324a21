"""The rules of every game: pure and deterministic, with no files, clocks or models."""
