"""The refusals that a page may want to tell apart. After any of them, nothing has changed."""

from workbench.errors import WorkbenchError


class StoreError(WorkbenchError):
    """The database cannot be used."""


class DiskFullError(StoreError):
    pass


class ReadOnlyError(StoreError):
    pass


class DamagedError(StoreError):
    pass


class TooNewError(StoreError):
    pass


class NotAllowedError(WorkbenchError):
    """It is not this person's to see or do. What is gone gets the same answer as what is someone else's."""


class SignedOutError(NotAllowedError):
    pass


class PausedError(NotAllowedError):
    pass


class RestrictedError(NotAllowedError):
    """It needs a frozen setting changed, or one that the teacher has not allowed."""


class ConflictError(WorkbenchError):
    """Another tab, click or person got there first."""


class LimitError(WorkbenchError):
    pass


class WrongCodeError(WorkbenchError):
    pass


class TooManyTriesError(WrongCodeError):
    pass
