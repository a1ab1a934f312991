"""The rules as data, and the referee that judges moves by them."""
