"""What a player keeps: games, their summaries, and settings. No DOM."""
