"""The Combat phase: pairings and duels."""
