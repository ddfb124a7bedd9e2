"""The dice and score tracks of Pig."""
