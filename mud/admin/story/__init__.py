"""A player's progress, as the staff see it and mend it."""
