"""Building from inside the game. Each edit is written to a file, and loaded from there."""
