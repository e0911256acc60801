"""Choosing a game: by parameters, or on the set-up screen."""
