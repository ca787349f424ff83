"""Talking to language models. Nothing here knows the game."""
