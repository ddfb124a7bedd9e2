"""Short ways to write the settings that the lab's tests use."""

from workbench.games import GAMES


def pig(**settings):
    return GAMES["pig"].settings.parse(settings)


def dogs(**settings):
    return GAMES["dogs-and-pigs"].settings.parse(settings)


ENDLESS = pig(target=500, bust_penalty=50, bust_faces=[1, 2, 3, 4, 5])
# One flip each. With `rolls:1` each seat wins a quarter of the games, and half are drawn.
COIN_TOSS = pig(faces=[0, 1], bust_faces=0, ending="rounds", rounds=1)
