"""Shares and lengths as a student reads them: '62 games in 100', '40 seconds'."""

from workbench.words import counted


def of_100(share: float, finely: bool = False) -> str:
    """Never 0 for something that happened, nor 100 for something that did not always."""
    number, least = round(100 * share, 1 if finely else 0), 0.1 if finely else 1
    if number == 0 < share:
        return f"fewer than {least}"
    return f"more than {100 - least}" if number == 100 and share < 1 else f"{number:g}"


def in_100(share: float, noun: str = "game", finely: bool = False) -> str:
    number = of_100(share, finely)
    return f"{number} {noun}{'s' * (number.split()[-1] != '1')} in 100"


def range_in_100(low: float, high: float) -> str:
    """'60.6 to 62.5 in 100'. Rounding never closes a range up to 0 or to 100."""
    least, most = min(round(100 * low, 1), 99.9), max(round(100 * high, 1), 0.1)
    return f"close to {least:g} in 100" if least == most else f"{least:g} to {most:g} in 100"


def duration(minutes: float, finely: bool = False) -> str:
    """As roughly as one would say it, or `finely` to the second."""
    seconds = max(1, round(60 * minutes))
    if seconds < 88:
        seconds = seconds if finely or seconds < 10 else 5 * round(seconds / 5)
        return "1 minute" if seconds == 60 else counted(seconds, "second")
    if finely:
        return counted(seconds // 60, "minute") + f" {counted(seconds % 60, 'second')}" * bool(seconds % 60)
    if minutes < 10:
        halves = round(2 * minutes)
        return f"{halves // 2}{'½' * (halves % 2)} minutes"
    return counted(round(minutes), "minute") if minutes < 180 else counted(round(minutes / 60), "hour")


def roughly(amount: float) -> str:
    """'125', '2.5' or '0.04'."""
    return f"{amount:,.0f}" if amount >= 10 else f"{round(amount, 1 if amount >= 0.1 else 2):g}"
