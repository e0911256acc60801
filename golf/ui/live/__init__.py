"""The page's part in live play. None of it is fetched until a player invites or joins."""
