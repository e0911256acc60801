"""The table: what is drawn, what moves, and what a tap means."""
