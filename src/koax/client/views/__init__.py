"""What several screens draw alike: cards, items, fighters, and all that the fights share."""
