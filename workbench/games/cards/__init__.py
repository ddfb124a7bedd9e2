"""Rule cards: a designer's own rules, as data. docs/cards.md says what they mean.

    card        one card
    vocabulary  the moments, numbers and actions that a family lets cards name
    field       cards as a setting: reading, checking and comparing them
    sentences   a card in English, made of `phrases` from a family's `words`, and retold by `voice`
    labels      its parts, for an editor's lists
    table       cards as compiled code reads them
    runner      plays them, in any family

Only the last two load numba.
"""
