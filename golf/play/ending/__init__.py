"""The end of a game: who finished where, how it went, and what to do next."""
