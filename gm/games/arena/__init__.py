"""Summoner's Arena: its content, its words and its views."""
