"""Social cards: where each part stands, and how a card is assembled."""
