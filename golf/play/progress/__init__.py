"""How a player is getting on: the handicap, the tour, and what to try next."""
