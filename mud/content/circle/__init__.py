"""CircleMUD, tbaMUD and LuminariMUD worlds, read leniently into the same definitions as YAML."""
