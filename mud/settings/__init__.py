"""Every setting, and where each may come from."""
