"""Everything that a player does with a game, short of drawing it. Nothing here touches the page."""
