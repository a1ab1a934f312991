"""A variant's piles and rules, put into sentences."""
