"""Lessons on the pages."""

from pathlib import Path

STYLE_SHEET = Path(__file__).with_name("lessons.css").read_text(encoding="utf-8")
