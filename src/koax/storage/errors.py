"""The exceptions that storage raises."""


class StorageError(Exception):
    """Something could not be read or kept. The message is translated, and meant for the player."""


class NeedsContent(StorageError):
    """A save uses a mod or an entry that is not there. A copy can go on without it."""


class DamagedSaves(StorageError):
    """Nothing has been changed. The message says what recovering would do."""

    def __init__(self, message: str, *, has_backup: bool) -> None:
        super().__init__(message)
        self.has_backup = has_backup
