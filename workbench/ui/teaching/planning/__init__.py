"""The teacher's Lessons page: the library, and the form in which a lesson is written."""
