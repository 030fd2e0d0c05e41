"""Players that see what a person sees. They draw from none of the game's streams."""

from collections.abc import Callable

from koax.bots.base import Bot, RandomBot
from koax.bots.greedy import GreedyBot
from koax.bots.search import SearchBot

BOTS: dict[str, Callable[[str], Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": SearchBot,
}


def make_bot(name: str, seed: str = "") -> Bot:
    return BOTS[name](seed)


__all__ = ["BOTS", "Bot", "make_bot"]
