"""The one kind of error that users are shown."""


class WorkbenchError(Exception):
    """Something cannot be done, and the message says why in plain words. It is text, never Markdown."""
