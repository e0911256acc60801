"""The page round the table: it loads features, and opens their screens and links."""
