"""One game on several devices. The manual's page on live play describes the protocol."""
