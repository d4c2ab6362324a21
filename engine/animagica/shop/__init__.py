"""The Preparation phase: markets, purchases and upkeep."""
