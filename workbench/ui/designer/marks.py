"""A student's marks and comments."""


def show_marks() -> None:
    """It draws nothing for someone who has none."""
