"""Formats a duration, and truncates text to a length."""


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def shortened(text: str, most: int) -> str:
    """Names and seeds are the player's, and may be longer than any box."""
    return text if len(text) <= most else text[: most - 1] + "…"


def short_name(name: str, most: int) -> str:
    """A long name loses its title first, as "Cerberus, the Wit" does."""
    return shortened(name if len(name) <= most else name.partition(", ")[0] or name, most)
