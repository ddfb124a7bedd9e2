"""The headings and labels of boardgameBuilder's two layouts, and our additions."""

SHOWS = "What it shows a designer"
NEEDS = "What you need"
RULES = "How to play"
HOUSE_RULES = "House rules (not simulated)"
TALK = "After playing, talk about"
WRITTEN_DOWN = "Where the rules are written down"
BLOCKS = "Its blocks"
STATE = "Saved state"

SAVED_GAME_TITLE = "A board game designed in boardgameBuilder"
FEELINGS = "What we want our game to feel like"
OUR_GAME = "Our game"
NARRATIVE = "How our game plays"
# boardgameBuilder writes these afresh from the saved state at each save.
FROM_STATE = ("How our blocks work", NARRATIVE, "What we tested", "Feedback")

ALL = (SHOWS, NEEDS, RULES, HOUSE_RULES, TALK, WRITTEN_DOWN, BLOCKS, STATE, FEELINGS, OUR_GAME, *FROM_STATE)

# For a file's own words about a game whose rules we write from the settings.
ORIGINAL_TEXT = "The text this design came from"
OWN_WORDING = "Earlier wording of the rules"
SET_ASIDE = " (original)"  # After a heading or label, for the text that the file had there.
NOTES = ": notes"  # After a list's heading, for the lines under it that are not entries.

FROM = "From"
PLAYERS = "Players"
MADE_BY = "Made by"
VERSION = "This version"
LABELS = (FROM, PLAYERS, "Time", MADE_BY, "Rules from", VERSION, "Added")

# A design with a game gets these from its settings.
FROM_SETTINGS = (NEEDS, RULES, PLAYERS, VERSION)
