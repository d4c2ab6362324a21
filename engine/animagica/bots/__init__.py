"""AniMagica's bots, and the default placement that they share with `auto`."""
