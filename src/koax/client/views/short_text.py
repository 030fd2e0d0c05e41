"""Formats a duration, and truncates text to a length."""


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def shortened(text: str, most: int) -> str:
    """Names and seeds are the player's, and may be longer than any box."""
    return text if len(text) <= most else text[: most - 1] + "…"
