"""Crashes, floods, a long run and fuzzing."""
