"""Trains the computers' networks by self-play.

Millions of holes need compiled code, so `valuing`, `choosing` and `dealing` restate the player and the engine
for Numba. They take their constants from `golf.bots`, and tests hold them to the same values and the same rules.
`racing` trains the two smallest networks, and needs none of that.
"""
