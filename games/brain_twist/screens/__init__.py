"""Turns puzzles and progress into nodes."""
