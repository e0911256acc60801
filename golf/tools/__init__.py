"""Tools for CPython. None of this is sent to a browser."""
