"""The plugins that come with Parley. Each is off unless named, and imports only `mud.api`."""
