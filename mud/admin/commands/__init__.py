"""Commands for builders and admins, in modules by theme."""
