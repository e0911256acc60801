"""Movement and sound."""
