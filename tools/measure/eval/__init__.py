"""How good the conversation is, on a real model."""
