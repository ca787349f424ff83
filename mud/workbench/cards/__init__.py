"""Character cards, as SillyTavern and its kin write them, turned into world files."""
