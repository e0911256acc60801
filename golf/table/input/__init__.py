"""Hears taps, drags and keys."""
