"""What moves, and what sounds. All of it can be dropped at any instant."""
