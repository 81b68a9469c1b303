"""The picture on the hub's card."""

from games.brain_twist.art.pen import LILAC, art, star
from games.engine.svg import rect

COVER = art(600, 600, rect(-300, -300, 600, 600, LILAC), star(0, 0, 100))
