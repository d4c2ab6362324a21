"""Daybreak: three lanes, three decks, and mana that ages. `DB-n` cites docs/rules/daybreak.md."""
