"""What the heat maps of all boards share."""

_COLD, _HOT = (255, 252, 243), (11, 84, 84)


def short_number(value: float) -> str:
    """'0.25', '340', '12k': what fits on a square."""
    for unit, suffix in ((1e6, "M"), (1e3, "k")):
        if value >= unit * 0.9995:
            return f"{value / unit:.3g}{suffix}"
    return f"{round(value, 2):.3g}"


def shade(heat: float) -> str:
    """The colour of a heat from 0 to 1."""
    return "#" + "".join(
        f"{round(cold + (hot - cold) * heat):02x}" for cold, hot in zip(_COLD, _HOT, strict=True)
    )
