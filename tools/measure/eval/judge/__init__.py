"""Judges clues and memories. Like `mud.workbench.judge`, it shares no code with the engine."""
