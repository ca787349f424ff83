"""Parley: a MUD server whose characters hold real conversations."""
