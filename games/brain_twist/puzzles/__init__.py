"""One file a puzzle. `books.py` puts them in order."""
