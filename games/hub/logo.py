"""The arcade's mark: a pocket console with a smile. It is also the page's icon."""

from games.engine.colour import WHITE
from games.engine.svg import circle, drawing, ellipse, line, linear, rect

_INK = "#2f2a4d"

LOGO = drawing(
    96,
    96,
    rect(0, 0, 96, 96, linear(0, 0, 96, 96, "#7c5cf0", "#f472b6"), 24),
    rect(23, 15, 50, 70, "#4a2fa8", 11, opacity=0.3),
    rect(23, 12, 50, 70, WHITE, 11),
    rect(29, 18, 38, 31, "#a8ecd3", 6),
    ellipse(40, 31, 2.6, 3.4, _INK),
    ellipse(56, 31, 2.6, 3.4, _INK),
    line("M43 38q5 5 10 0", _INK, 2.4),
    line("M32 64h12M38 58v12", "#6d4ad8", 4.6),
    circle(55, 68, 4, "#ffc447"),
    circle(63, 60, 4, "#f472b6"),
)
