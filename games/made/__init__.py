"""Games that players make: house rules, the maker, and the search for their winnable deals."""
