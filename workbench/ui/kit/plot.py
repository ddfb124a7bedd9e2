"""The picture in a chart. It is plain HTML, placed in shares of its width and height by plot.css.

So it needs no script, shows as soon as it arrives, and keeps its words readable at any width.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import Literal, NamedTuple

from markupsafe import Markup

from workbench.analysis.estimates import Estimate
from workbench.ui.kit.axes import Axis, measuring, naming
from workbench.ui.kit.text import picture, tag

Shape = Literal["round", "diamond", "star", "cross", "square"]
_BARS_FILL = 0.8  # Of the room that they have.
_LETTERS_ACROSS, _LETTERS_ACROSS_A_PHONE, _LETTERS_BEFORE_WRAPPING = 64, 36, 7
_LINE_HEIGHT, _ROW_HEIGHT = 18, 42  # Pixels.


class Bars(NamedTuple):
    """One series, by each bar's place along its axis."""

    name: str
    colour: str
    sizes: Mapping[float, float | Estimate]
    tips: Sequence[str] = ()


class Plot:
    """Each method draws over what is there. A `name` enters the legend; a `tip` shows under the pointer."""

    def __init__(self, x: Axis, y: Axis, height: int = 190, text_size: int = 14) -> None:
        self.x, self.y, self._height, self._text_size = x, y, height, text_size
        self._marks: list[Markup] = []
        self._legend: dict[str, Markup] = {}

    def bars(self, *series: Bars, room: float = 1) -> None:
        """Side by side in the `room` at each place. They lie down if the y axis names things."""
        width = room * _BARS_FILL / len(series)
        for number, (name, colour, sizes, tips) in enumerate(series):
            self.explain(name, colour, "square")
            for index, (place, size) in enumerate(sizes.items()):
                start = place + (number - len(series) / 2) * width
                along, out = (start, start + width), (0, size.value if isinstance(size, Estimate) else size)
                box = self._box(out, along) if self.y.is_named else self._box(along, out)
                tip = {"title": tips[index]} if tips else {}
                self._marks.append(tag("i.wb-column", style=f"{box};background:{colour}", **tip))
                if isinstance(size, Estimate):
                    self.interval(start + width / 2, size)

    def interval(self, place: float, estimate: Estimate) -> None:
        if estimate.low < estimate.high:
            along, out = (place, place), (estimate.low, estimate.high)
            box = self._box(out, along) if self.y.is_named else self._box(along, out)
            self._marks.append(tag("i.wb-interval", style=box))

    def line(
        self, points: Iterable[tuple[float, float]], colour: str, name: str = "", dashes: str = ""
    ) -> None:
        def stroke(width: int, height: int, through: str) -> str:
            style = {"stroke": colour, "stroke_width": 2.5, "stroke_dasharray": dashes or "none"}
            drawn = tag("polyline", points=through, fill="none", vector_effect="non-scaling-stroke", **style)
            return stretching(width, height, drawn)

        places = (f"{1000 * self.x.place(x):.1f},{1000 - 1000 * self.y.place(y):.1f}" for x, y in points)
        self.cover(stroke(1000, 1000, " ".join(places)))
        if name:
            self._legend[name] = picture(stroke(2, 2, "0,1 2,1"), "")

    def dot(
        self,
        x: float,
        y: float,
        colour: str,
        *,
        shape: Shape = "round",
        size: float = 10,
        name: str = "",
        tip: str = "",
        label: str = "",
        choice: int | None = None,
    ) -> None:
        """With a `choice` it is a button, which the tip names."""
        self.explain(name, colour, shape)
        where = f"left:{self.x.place(x):.2%};bottom:{self.y.place(y):.2%};--size:{size:.0f}px"
        inside = _symbol(colour, shape), tag("span", label, dir="auto") if label else ""
        self._add("wb-point", inside, where, tip, choice)

    def cell(self, x: int, y: int, colour: str, text: str, tip: str, choice: int, is_marked: bool) -> None:
        style = f"{self._box((x - 0.5, x + 0.5), (y - 0.5, y + 0.5))};background:{colour}"
        words = tag("span.wb-long" if len(text) > 2 else "span", text)
        self._add("wb-cell" + ".wb-marked" * is_marked, [words], style, tip, choice)

    def cover(self, drawing: str) -> None:
        """Lays a drawing from `stretching` over the whole plot."""
        self._marks.append(picture(drawing, ""))

    def level(self, y: float, name: str = "", *, below: bool = False, at_start: bool = False) -> None:
        """A dotted line across."""
        kind = "div.wb-level" + ".wb-below" * below + ".wb-at-start" * at_start
        self._marks.append(tag(kind, name and tag("span", name), style=f"bottom:{self.y.place(y):.2%}"))

    def upright(self, x: float, name: str = "") -> None:
        """A dotted line from top to bottom."""
        self._marks.append(tag("div.wb-upright", style=f"left:{self.x.place(x):.2%}"))
        if name:
            self._legend[name] = tag("i.wb-upright")

    def explain(self, name: str, colour: str, shape: Shape) -> None:
        if name:
            self._legend.setdefault(name, _symbol(colour, shape))

    def html(self, description: str, has_choices: bool = False) -> Markup:
        keys = (tag("span", symbol, tag("bdi", name)) for name, symbol in self._legend.items())
        longest = max(map(len, self.y.ticks.values()))
        return tag(
            "div.wb-plot",
            tag("div.wb-legend", tag("span.wb-axis-title", self.y.title), *keys),
            tag("div.wb-y", *self._y_ticks(), style=f"width:min({longest + 3}ch,36cqw)"),
            tag("div.wb-area", *self._grid(), *self._marks, style=f"height:{self._height}px"),
            self._x_ticks(),
            tag("div.wb-axis-title", self.x.title),
            role="group" if has_choices else "img",
            aria_label=description,
            style=f"font-size:{self._text_size}px",
        )

    def _add(self, kind: str, inside: Iterable[object], style: str, tip: str, choice: int | None) -> None:
        if choice is None:
            self._marks.append(tag(f"div.{kind}", *inside, style=style, title=tip))
        else:
            button = {"type": "button", "data_choice": choice, "aria_label": tip}
            self._marks.append(tag(f"button.{kind}", *inside, style=style, title=tip, **button))

    def _box(self, xs: tuple[float, float], ys: tuple[float, float]) -> str:
        (left, right), (bottom, top) = sorted(map(self.x.place, xs)), sorted(map(self.y.place, ys))
        return f"left:{left:.2%};width:{right - left:.2%};bottom:{bottom:.2%};height:{top - bottom:.2%}"

    def _grid(self) -> list[Markup]:
        if not self.y.is_named:
            return [tag("i.wb-grid", style=f"bottom:{self.y.place(y):.2%};width:100%") for y in self.y.ticks]
        across = () if self.x.is_named else self.x.ticks
        return [tag("i.wb-grid", style=f"left:{self.x.place(x):.2%};height:100%") for x in across]

    def _y_ticks(self) -> list[Markup]:
        every = ceil(len(self.y.ticks) * _LINE_HEIGHT / self._height)
        ticks = list(self.y.ticks.items())[::every]
        return [tag("span", name, style=f"bottom:{self.y.place(y):.2%}") for y, name in ticks]

    def _x_ticks(self) -> Markup:
        """As many as there is room for. If they are crowded, a phone shows every second one."""
        letters = min(max(map(len, self.x.ticks.values())), _LETTERS_BEFORE_WRAPPING) + 2
        ticks = list(self.x.ticks.items())[:: ceil(len(self.x.ticks) * letters / _LETTERS_ACROSS)]
        names = (tag("span", name, style=f"--at:{self.x.place(x):.2%}") for x, name in ticks)
        kind = "div.wb-x" + ".wb-crowded" * (len(ticks) * letters > _LETTERS_ACROSS_A_PHONE)
        return tag(kind, *names, style=f"--room:{1 / len(ticks):.2%}")


def lying_bars(title: str, names: Sequence[str], *series: Bars, shares: bool, line: float = 0) -> Plot:
    """A row for each name, since long names fit only beside a bar. The scale reaches the `line` too."""
    sizes = [size for bars in series for size in bars.sizes.values()]
    ends = [end for size in sizes for end in (size if isinstance(size, Estimate) else [size])]
    x, y = measuring(title, [0, line, *ends], shares=shares), naming("", names, downwards=True)
    plot = Plot(x, y, height=max(170, len(names) * _ROW_HEIGHT))
    plot.bars(*series, room=0.85)
    return plot


def stretching(width: int, height: int, *shapes: Markup) -> str:
    """An SVG file that fills whatever box it is put in."""
    frame = {"viewBox": f"0 0 {width} {height}", "preserveAspectRatio": "none"}
    return tag("svg", *shapes, xmlns="http://www.w3.org/2000/svg", **frame)


def shade(pale: str, dark: str, share: float) -> str:
    """The colour that is this share of the way from one to the other."""
    ends = zip(bytes.fromhex(pale[1:]), bytes.fromhex(dark[1:]), strict=True)
    return "#" + bytes(round(start + share * (end - start)) for start, end in ends).hex()


def _symbol(colour: str, shape: Shape) -> Markup:
    return tag(f"i.wb-{shape}", style=f"background:{colour}")
