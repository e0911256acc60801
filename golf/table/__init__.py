"""The table. It draws views and sends actions, and never holds a game."""
