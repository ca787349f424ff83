"""Changing a world file as a careful person would: only the lines that must change."""
