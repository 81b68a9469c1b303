"""What can be put in a room: each thing with its drawing, in one file for each section of the drawer."""

# The drawer's sections by title. Each id is also a file here.
SECTIONS = {
    "furniture": "Furniture",
    "rugs": "Rugs and pillows",
    "lights": "Lights",
    "walls": "For the wall",
    "plants": "Plants",
    "pets": "Pets",
    "toys": "Toys",
    "treats": "Treats",
    "kitchen": "Kitchen",
    "bath": "Bath time",
    "music": "Music",
    "curios": "Curios",
    "gifts": "Keepsakes",
}
