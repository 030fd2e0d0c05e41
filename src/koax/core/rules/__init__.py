"""What every fight shares: cards, effects, auras, damage, statuses and triggers."""
