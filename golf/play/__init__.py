"""A player's games, settings and links. Nothing here touches the page."""
