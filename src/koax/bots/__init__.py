"""Bots that play the game. They use only what the screen shows, and none of the game's streams."""

from collections.abc import Callable

from koax.bots.base import Bot, RandomBot
from koax.bots.greedy import GreedyBot
from koax.bots.hands import HANDS, Hands, HumanHands
from koax.bots.loading import load_bot
from koax.bots.novice import NoviceBot
from koax.bots.search import SearchBot

BOTS: dict[str, Callable[[str], Bot]] = {
    "random": RandomBot,
    "novice": NoviceBot,
    "greedy": GreedyBot,
    "search": SearchBot,
}


def usual_hands(name: str) -> Hands:
    return "human" if name == "novice" else "perfect"


def make_bot(name: str, seed: str = "", hands: Hands | None = None) -> Bot:
    """One of `BOTS`, or `module:Class`. With no `hands`, only the novice has human ones."""
    if hands is not None and hands not in HANDS:
        raise ValueError(f"hands must be one of {', '.join(HANDS)}, not {hands!r}")
    bot = load_bot(name, seed) if ":" in name else BOTS[name](seed)
    return HumanHands(bot, seed) if (hands or usual_hands(name)) == "human" else bot


__all__ = ["BOTS", "HANDS", "Bot", "Hands", "make_bot", "usual_hands"]
