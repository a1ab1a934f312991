"""The table: its pages, its replies to clicks, and how cards are drawn."""
