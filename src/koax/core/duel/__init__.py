"""The Duel: one hero against one enemy, each picking a card unseen."""
