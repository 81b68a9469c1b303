"""The one logical room. Everything in it is measured in these units, whatever the size of the screen."""

from games.engine.geometry import Box, Point

# Always in view.
ROOM = Box(0, 0, 600, 620)
# A taller card shows this much more wall above the room and floor below it. Nothing can be put there.
SPARE_WALL, SPARE_FLOOR = 100, 36
# Where the wall meets the floor.
WALL_LINE = 322
# The middle of the top of the windowsill.
SILL = Point(205, 232)
