class StoreError(Exception):
    """The database cannot be used. The message is written for the server's owner."""


class AccountError(StoreError):
    """A name or a password is refused. The message is written for whoever chose it."""
