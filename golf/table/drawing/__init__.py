"""The table at rest."""
