"""Commands, in modules by theme. Every module here is found by itself."""
