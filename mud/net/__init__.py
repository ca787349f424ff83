"""How players get in: connections, logins and limits, and text for a terminal."""
