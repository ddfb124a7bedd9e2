"""Figures and versions as a person may see them."""
