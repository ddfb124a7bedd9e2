"""Designs in prose. Only the two published games are recognised there: no other needs patterns."""

from workbench.design.prose.account import NOT_PLAYED, tried_with, with_game
from workbench.design.prose.pages import open_prose, open_stored
from workbench.design.prose.titles import MAIL_SUBJECT

__all__ = ["MAIL_SUBJECT", "NOT_PLAYED", "open_prose", "open_stored", "tried_with", "with_game"]
