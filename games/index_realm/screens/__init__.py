"""What the player sees: the chapter being played, the tower map, the spellbook and practice."""
