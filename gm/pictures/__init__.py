"""What every game's pictures are drawn with. Fonts and emoji come from packages, never the system."""
