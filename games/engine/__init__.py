"""Input, nodes, painting, text, tweens and saves. Nothing here knows any game."""
