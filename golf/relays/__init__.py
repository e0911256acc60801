"""A client for Nostr relays, for any feature. Its sockets, clock and ciphers are lent by `golf/browser/relays.py`."""
