"""The general exact solver. It knows a game only through `actions.py`.

listing    every position that can come up, and the branches between them
settling   what each position is worth, with perfect play
groups     the order in which to settle them
solving    those three, a step at a time
solver     which designs are solved, by whom, and why others are not
solution   the answer
"""
