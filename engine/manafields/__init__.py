"""Mana Fields: a match-3 duel for ground, on charged wires. MF numbers cite its rules reference."""
