"""From a concept to numbers: prices, decks and the playtest."""
