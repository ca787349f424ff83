"""Live state and commands. Synchronous, with no I/O."""
