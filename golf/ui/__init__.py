"""The page. It draws views and sends actions, and never holds a game."""
