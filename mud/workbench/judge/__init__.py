"""Judges replies by their text alone. It shares no code with the engine, which it tests."""
