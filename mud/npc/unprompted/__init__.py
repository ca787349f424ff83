"""What characters say when nobody has asked."""
