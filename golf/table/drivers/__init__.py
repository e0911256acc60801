"""A driver runs what is on the table: it takes actions, and gives out updates. No DOM."""
