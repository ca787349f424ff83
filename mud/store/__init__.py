"""All that outlasts a restart, in one SQLite file. Plain data goes in and comes out."""
