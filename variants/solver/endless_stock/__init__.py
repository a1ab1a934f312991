"""A search tuned for one deck in alternating colours, with hidden cards and endless passes."""
