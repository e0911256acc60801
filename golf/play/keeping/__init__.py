"""A player's games and settings: on the device, in files and in links."""
