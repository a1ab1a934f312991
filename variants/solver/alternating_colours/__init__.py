"""A search tuned for one deck in alternating colours, whose stock is endless or has few passes."""
