"""What a player reads: words, names and whole sentences. No DOM."""
