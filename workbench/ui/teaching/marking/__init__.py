"""The teacher's Marking page."""
