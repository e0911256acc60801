"""What a tap, a drag or a key means. `ui/input` hears them, and does what is decided here."""
