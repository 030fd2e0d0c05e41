"""The one way in which storage fails."""


class StorageError(Exception):
    """Something could not be read or kept. The message is translated, and meant for the player."""
