"""The only code that touches JavaScript. Whatever can throw goes through `guard`."""
