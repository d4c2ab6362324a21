"""What a card is made of, and how it reads."""
