"""`mud draft`: a model proposes a character for a mob, and a builder edits it."""
