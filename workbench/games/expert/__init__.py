"""The general expert, for designs that are too large to solve. It knows a game only through `actions.py`.

search      looks ahead through the real rules, to the start of a later turn
judgement   what a position is worth there
practice    learns that judgement, by playing the design against itself
"""
