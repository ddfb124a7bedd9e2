"""The lab: simulations, and what they say about a design. `work.py` explains the shape of every task."""
