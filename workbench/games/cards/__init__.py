"""Rule cards: a designer's own rules, as data. docs/cards.md says what they mean.

As a setting, without numba:

    card        one card
    vocabulary  the moments, numbers and actions that a family lets cards name, with numbers from `codes`
    reading     a card from a file, or why it is refused
    field       the `cards` setting, and `CardSettings`
    changes     how two lists of cards differ
    naming      settings without their cards' names
    starters    what ready-made cards share
    blocks      the boardgameBuilder blocks that a card stands for

In words, without numba:

    sentences   a card in English, made of `phrases` from a family's `words`, and retold by `voice`
    labels      its parts, for an editor's lists
    rulebook    the cards' part of a rulebook

In play:

    table       cards as compiled code reads them
    runner      plays them, in any family
    kept        how much of a number a position must keep for them
    beats       one action taken apart, for `narration` to tell
"""
