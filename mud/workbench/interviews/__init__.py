"""Interviews: tables of lines that are put to characters, with what a fitting reply holds."""
