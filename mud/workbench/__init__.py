"""Tools for builders that play the game without a server."""
