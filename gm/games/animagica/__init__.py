"""AniMagica's cards, words and views."""
