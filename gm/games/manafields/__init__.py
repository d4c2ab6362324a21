"""Mana Fields in words and pictures."""
