"""The commands and their options."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from workbench.analysis.limits import SEED, USUAL_GAMES, check_rows, check_run
from workbench.cli import designs
from workbench.cli.console import check_writable, complain, save, say, say_file, say_json
from workbench.cli.ranges import varied_values
from workbench.cli.running import stopping_at_once
from workbench.design import left_out_of_toml, parse_assignments, write_design
from workbench.folders import data_folder
from workbench.games.bots import EXPERT
from workbench.words import listed, quoted

app = typer.Typer(
    help="Change a rule of a dice game, play it, and see what the change did. "
    "With no command, it starts the app.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _whole_number(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise typer.BadParameter(f"write it in digits alone, such as 1000, not {quoted(typed)}.") from None


Name = Annotated[
    str,
    typer.Argument(metavar="DESIGN", help="A design file, or a bundled design such as pig or dogs-and-pigs."),
]
Sets = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Change a setting. Repeats.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
AsText = Annotated[
    bool, typer.Option("--as-text", help="Keep a text as it is, without reading a game from it.")
]
Bots = Annotated[str, typer.Option(metavar="A,B", help="Bots in playing order, or one name for all.")]
Games = Annotated[int, typer.Option(metavar="N", parser=_whole_number, help="How many games to play.")]
Seed = Annotated[
    int, typer.Option(metavar="N", parser=_whole_number, help="The same seed gives the same dice.")
]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="The folder that keeps saved work.")]


@app.command()
def serve(
    class_mode: Annotated[bool, typer.Option("--class", help="Serve a class on the local network.")] = False,
    host: Annotated[str | None, typer.Option(metavar="H", help="The address to listen on.")] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=65535, help="The port to listen on.")
    ] = None,
    data: Data = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Serve a class at this https:// address, behind a reverse proxy."),
    ] = None,
    proxy: Annotated[
        str | None, typer.Option(metavar="IP", help="The proxy's address, if it is on another computer.")
    ] = None,
) -> None:
    """Start the app."""
    from workbench import server

    server.serve(class_mode, host, port, data, not no_browser, public_url, proxy)


@app.command()
def backup(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="Where to put it. Without one, the current folder.")
    ] = Path(),
    data: Data = None,
) -> None:
    """Copy all saved work, even while a class is running."""
    from workbench.classroom.backup import back_up

    source = (data or data_folder()).expanduser().absolute()
    made = back_up(source, folder.expanduser().absolute(), datetime.now())
    say(
        f"The backup is the folder {made}",
        "It holds everyone's work and codes, so keep it private.",
        f"To restore it: stop the workbench, rename {source}, and put a copy of the backup in its place.",
    )


@app.command()
def show(design: Name, sets: Sets = None, as_json: AsJson = False, as_text: AsText = False) -> None:
    """Print a design's settings, rules and blocks."""
    opened = designs.opened_with(design, sets or [], as_text)
    if as_json:
        say_json(designs.as_json(opened))
    else:
        say(*designs.described(opened))


@app.command()
def export(
    design: Name,
    to: Annotated[str, typer.Option(metavar="md|json|toml", help="The form to write.")],
    sets: Sets = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="Save it here.")
    ] = None,
    as_text: AsText = False,
) -> None:
    """Write a design as a file."""
    opened, form = designs.opened_with(design, sets or [], as_text), to.strip().lower()
    text = write_design(opened.design, form, opened.original, opened.story)
    designs.tell_notices(opened)
    if form == "toml" and (missing := left_out_of_toml(opened.design)):
        complain(f"Note: TOML leaves out {listed(missing)}.")
    if output is None or str(output) == "-":
        say_file(text)
    else:
        save(output, text.encode())


@app.command()
def simulate(
    design: Name,
    sets: Sets = None,
    bots: Bots = EXPERT,
    games: Games = USUAL_GAMES,
    seed: Seed = SEED,
    as_json: AsJson = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Also save a row for each game.")] = None,
) -> None:
    """Let bots play a design, and report on it."""
    check_run(games, seed)
    if csv:
        check_rows(games)
        check_writable(csv)
    playable = designs.playable(design, sets or [])
    with stopping_at_once():
        from workbench.cli import lab

        lab.simulate(playable, lab.Run(bots.split(","), games, seed), as_json, csv)


@app.command()
def solve(design: Name, sets: Sets = None, as_json: AsJson = False) -> None:
    """Work out perfect play exactly."""
    playable = designs.playable(design, sets or [])
    with stopping_at_once():
        from workbench.cli import lab

        lab.solve(playable, as_json)


@app.command()
def sweep(
    design: Name,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="NAME=VALUES", help="A list such as [20,50], or 20..100:10. Twice gives a grid."
        ),
    ],
    sets: Sets = None,
    bots: Bots = EXPERT,
    games: Games = USUAL_GAMES,
    seed: Seed = SEED,
    as_json: AsJson = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Also save the figures here.")] = None,
) -> None:
    """Simulate a design at each value of a setting."""
    check_run(games, seed)
    varied, also = [varied_values(typed) for typed in vary], parse_assignments(sets or [])
    playable = designs.playable(design, [])
    if csv:
        check_writable(csv)
    with stopping_at_once():
        from workbench.cli import lab

        lab.sweep(playable, varied, also, lab.Run(bots.split(","), games, seed), as_json, csv)
