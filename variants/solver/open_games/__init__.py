"""A search tuned for one-deck games that build down with every card on show."""
