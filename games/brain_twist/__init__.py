"""BRAIN TWIST: two books of trick puzzles."""
