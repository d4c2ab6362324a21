"""AniMagica, the eight-player auto-battler. Rule numbers refer to docs/rules/animagica.md."""
