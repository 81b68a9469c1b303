"""The manor's theme and type scale."""

from games.candy_manor.art.icons import ICONS
from games.candy_manor.art.pen import INK
from games.engine.colour import WHITE
from games.engine.looks import Panel, Shadow
from games.engine.text import ROUNDED, ROUNDED_BOLD, Style
from games.engine.theme import Theme

SOFT_INK, BERRY, BLUSH = "#75546f", "#b8327a", "#f3cfe2"
_REGULAR, _BOLD = ROUNDED.with_icons(ICONS), ROUNDED_BOLD.with_icons(ICONS)

HEADING = Style(_BOLD, 17, INK)
STRONG = Style(_BOLD, 14, INK)
BODY = Style(_REGULAR, 14, INK)
NOTE = Style(_REGULAR, 12, SOFT_INK)
CAPTION = Style(_BOLD, 12, INK)
TAG = Style(_BOLD, 11, INK)

THEME = Theme(
    backdrop=("#ffe4f0", "#ece2ff", "#d9f7ec"),
    surface=WHITE,
    edge=BLUSH,
    accent=BERRY,
    on_accent=WHITE,
    body=BODY.sized(15),
    strong=STRONG.sized(15),
    toast=INK,
    radius=16,
)
SOFT_SHADOW = Shadow("#c060a8", 0.2, 8, 3)
CARD = Panel(WHITE, 20, WHITE, opacity=0.8, shadow=SOFT_SHADOW)
