"""The parts of `screen.py`: the picture of the room, what can be touched in it, and its panels."""
