"""Summoner's Arena: a campaign of ten card duels. Rule numbers refer to docs/rules/arena.md."""
