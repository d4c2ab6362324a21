"""What a card is made of, and how its numbers are set."""
