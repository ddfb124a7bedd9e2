"""Designs and their files."""

from workbench.design import vocabulary
from workbench.design.changes import differences
from workbench.design.library import bundled_designs, open_design
from workbench.design.limits import MOST_BYTES, TEXT_LIMITS, DesignFileError
from workbench.design.matching import RulesMatch, matching_rules
from workbench.design.model import Design
from workbench.design.opened import Opened, Source
from workbench.design.prose import NOT_PLAYED, tried_with, with_game
from workbench.design.reading import read_design
from workbench.design.state import restore_design
from workbench.design.toml_form import design_from_table, left_out_of_toml, parse_assignments
from workbench.design.writing import FORMS, file_name, safe_name, write_design

__all__ = [
    "FORMS",
    "MOST_BYTES",
    "NOT_PLAYED",
    "TEXT_LIMITS",
    "Design",
    "DesignFileError",
    "Opened",
    "RulesMatch",
    "Source",
    "bundled_designs",
    "design_from_table",
    "differences",
    "file_name",
    "left_out_of_toml",
    "matching_rules",
    "open_design",
    "parse_assignments",
    "read_design",
    "restore_design",
    "safe_name",
    "tried_with",
    "vocabulary",
    "with_game",
    "write_design",
]
