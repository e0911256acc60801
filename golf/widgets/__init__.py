"""Dialogs, notes and form controls, for any screen."""
