"""A group that talks with one character."""
