"""The telnet protocol, with the extensions that MUD clients expect."""
