"""Making rule cards on the Tweak page. `card_panel.py`, one folder up, shows it all and saves the edits.

deck     the design's cards as a whole: what can be added, and what comes with it
verbs    the ways to begin a "then"
parts    one card as rows of lists, in which every choice gives a legal card
markup   those rows, a closed card and the starters, as HTML
"""
