"""What a puzzle is built from. None of it imports pygame."""
