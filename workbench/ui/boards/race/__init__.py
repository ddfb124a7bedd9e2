"""The board of the track race."""
