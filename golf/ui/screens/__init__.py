"""Screens that load after the table is up. Each module has a `show(app, ...)`."""
