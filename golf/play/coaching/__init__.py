"""Tips, hints and reviews."""
