"""Everything that the manor draws, as SVG in the units of its one logical room."""
