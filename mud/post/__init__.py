"""Mail and notice boards: what players write for others to read later."""
