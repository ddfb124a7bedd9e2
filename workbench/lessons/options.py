"""What a lesson can choose from, by the names in its file, with the words that a teacher reads."""

# Where a step's main button leads.
DESTINATIONS = {
    "play": "Play the game",
    "tweak": "Change a rule",
    "simulate": "See what it does",
    "save": "Save a version",
    "playtest": "Test a classmate’s game",
    "hand_in": "Hand in",
    "answer": "Answer the questions",
}

# What can be switched off.
TOOLS = {
    "tuner": "Tune for me",
    "sweep": "Sweep",
    "solver": "The solver",
    "compare": "Compare",
    "tournament": "Tournament",
    "report_card": "Report card",
    "review": "Review a game",
    "chance": "Chance",
    "banking": "When to bank",
}
HINTS = {"ideas": "Ready-made rules", "remedies": "Ideas for mending a fault"}
AIDS = TOOLS | HINTS
