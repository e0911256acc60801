"""What a tap, a drag or a key comes to. No DOM."""
