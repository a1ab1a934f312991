"""Turning a game into what the templates draw."""
