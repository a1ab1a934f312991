"""What players own: their games, their settings and the pages that show them."""
