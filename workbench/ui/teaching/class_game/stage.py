"""The shared roll while the game is on, and the anonymous results when it is over."""

from math import ceil

from markupsafe import Markup

from workbench.classroom.class_game import ClassGame
from workbench.games.cards.narration import called
from workbench.games.cards.sentences import sentence
from workbench.games.whole_class_pig import WholeClassPig
from workbench.ui.boards.markup import picture_file, placed
from workbench.ui.boards.pig.dice import die
from workbench.ui.kit import axes
from workbench.ui.kit.assets import apply_styles
from workbench.ui.kit.charts import Numbers, show_chart
from workbench.ui.kit.plot import Plot
from workbench.ui.kit.text import picture, tag
from workbench.ui.kit.theme import HIGHLIGHT, INK, MINE
from workbench.words import counted, listed

_ROLLS_LISTED = 12
_DOTS_ACROSS = 40  # With more scores than this, neighbours share a stack.
_TALLEST_STACK = 6  # In dots. Taller ones are pressed together, so that the plans keep room for their names.
_PLAN = "A fixed plan: stop after so many rolls, or hold at so many points"


def style() -> None:
    apply_styles("teaching/class_game/stage.css")


def stage(playing: ClassGame) -> Markup:
    game = playing.game
    number = tag("p.wb-question", f"Round {max(1, len(game.rounds))} of {game.settings.rounds}")
    return tag("div.wb-stage", number, _dice(game), *_state_of_play(playing), *_cards(game))


def _cards(game: WholeClassPig) -> list[Markup]:
    """Before the first roll, every card in play. After it, the cards that have just acted."""
    settings = game.settings
    in_play = [place for place, card in enumerate(settings.cards) if not card.off]
    return [
        tag(
            "p.wb-card-rule",
            f"{called(settings, place)}: {sentence(settings.cards[place], settings.vocabulary)}",
        )
        for place in (game.rounds[-1].acted if game.rounds else in_play)
    ]


def _state_of_play(playing: ClassGame) -> list[Markup]:
    game = playing.game
    if not game.rounds:
        players = f"{counted(len(playing.all_banks), 'player is', 'players are')} ready."
        return [
            tag("p.wb-total", "One roll for all"),
            tag("p", f"After each roll, bank or stay in. {players}"),
        ]
    latest, count = game.rounds[-1], f"{playing.still_in} of {len(playing.all_banks)}"
    shown = ", ".join("+".join(map(str, game.faces(roll))) for roll in latest.rolls[-_ROLLS_LISTED:])
    rolled = tag("p.wb-rolled", f"This round: {'… ' * (len(latest.rolls) > _ROLLS_LISTED)}{shown}")
    if latest.busted:
        caught = f"{count} stayed in, and lost {latest.total}."
        return [
            tag("p.wb-total.bust", "Bust!"),
            tag("p", caught if playing.still_in else "Everyone banked in time."),
            rolled,
        ]
    return [tag("p.wb-total", f"{latest.total} at risk"), tag("p", f"{count} still in"), rolled]


def last_roll_in_words(game: WholeClassPig) -> str:
    return f"Rolled {listed(game.faces(-1))}" if game.rolls else "Not rolled yet"


def _dice(game: WholeClassPig) -> Markup:
    faces = game.faces(-1) if game.rolls else [None] * game.settings.dice
    dice = [placed(116 * place + 58, 58, die(game.settings, face)) for place, face in enumerate(faces)]
    label = last_roll_in_words(game)
    return picture(picture_file(116 * len(dice), 116, label, *dice), label)


def show_results(playing: ClassGame, own: int | None = None, dot_size: int = 14) -> None:
    """A dot for each player, without names, above what fixed plans score on the same rolls."""
    scores, plans = sorted(map(playing.game.score, playing.all_banks)), playing.game.strategy_scores()
    widest = max(1, *scores, *plans.values())
    step = ceil(widest / _DOTS_ACROSS)
    places = [(score + step // 2) // step * step for score in scores]
    below = [count - places.index(place) for count, place in enumerate(places)]
    rise = min(1, (_TALLEST_STACK - 1) / max([1, *below]))
    heights = [1 + rise * count for count in below]
    rows = {-1.5 * (place + 1): plan for place, plan in enumerate(plans)}
    who = axes.Axis("", min(rows) - 1, max([3, *heights]) + 1, {1: "The class", **rows}, is_named=True)
    plot = Plot(axes.measuring("Points", [0, widest, *places], whole=True), who, height=310)
    plot.level(0)
    for place, stacked in zip(places, heights, strict=True):
        plot.dot(place, stacked, MINE, size=dot_size, name="A player")
    if own is not None:
        mine = scores.index(own)
        plot.dot(places[mine], heights[mine], HIGHLIGHT, shape="star", size=dot_size + 10, name="You")
    for row, plan in rows.items():
        plot.dot(plans[plan], row, INK, shape="diamond", size=dot_size + 2, name=_PLAN)
    table = [
        *plans.items(),
        *((counted(scores.count(score), "player"), score) for score in sorted(set(scores))),
    ]
    show_chart(
        "How everyone did",
        _verdict(scores, plans),
        plot,
        Numbers(
            ["Who", "Points"],
            table,
            f"The same {counted(len(playing.game.rolls), 'roll')} for all. One game is mostly luck.",
        ),
    )


def _verdict(scores: list[int], plans: dict[str, int]) -> str:
    best = max(plans, key=plans.__getitem__)
    plan = f"The best fixed plan, {best}, would have scored {plans[best]}."
    if not scores:
        return plan
    better = sum(score > plans[best] for score in scores)
    beaten = f"It was beaten by {counted(better, 'player')}." if better else "Nobody beat it."
    return f"Scores ran from {scores[0]} to {scores[-1]}. {plan} {beaten}"
