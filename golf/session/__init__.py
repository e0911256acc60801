"""What is on the table, and what the address asks for. No DOM."""
