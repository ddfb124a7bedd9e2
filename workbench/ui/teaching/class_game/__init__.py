"""Whole-class Pig: the stage that everyone sees, the teacher's controls and a student's screen."""
