"""The first screen: one card for each game."""
