"""The pages of a class: joining, a student's side, the teacher's side and the projector."""
