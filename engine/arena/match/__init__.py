"""One match: its state, turns and battles."""
