"""Trains the shipped weights by self-play: `make train`."""
