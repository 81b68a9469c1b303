"""The picture of the room, what can be touched in it, and its panels."""
