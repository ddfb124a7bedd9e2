"""Everything that is drawn: widgets, charts and boards."""
