"""The bot that looks ahead: on forks in a fight, and to the boss between fights."""

from koax.bots.search.bot import SearchBot

__all__ = ["SearchBot"]
