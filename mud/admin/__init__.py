"""Running the game. In-game commands and the dashboard call the same code."""
