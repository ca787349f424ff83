"""Players' commands that need more than the game knows."""
