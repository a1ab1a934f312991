"""Whose request this is, what they prefer, and how much they may ask for."""
