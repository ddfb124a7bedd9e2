"""Lessons on the pages."""
