"""Heroes' names: what is allowed, and when two are the same."""

import re
from collections.abc import Iterable
from functools import lru_cache
from unicodedata import category, normalize

from koax.core.messages import Reason, Rejected

MAX_NAME_LENGTH = 40
_UNWRITABLE = ("Cc", "Cs", "Zl", "Zp")
_INVISIBLE = {"Cf", "Zs"}
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")

LocalNames = tuple[tuple[str, str], ...]
"""Names that the content gives to heroes, each with what it is in the player's language."""


def tidy_name(name: str) -> str:
    """The name as it is kept, or a refusal if it is empty, too long or not one line of text."""
    name = normalize("NFC", name.strip()) if isinstance(name, str) else ""
    if not is_name(name):
        raise Rejected(Reason.BAD_NAME)
    return name


def is_name(text: str) -> bool:
    if not 0 < len(normalize("NFC", text.strip())) <= MAX_NAME_LENGTH:
        return False
    kinds = set(map(category, text))
    return kinds.isdisjoint(_UNWRITABLE) and not kinds <= _INVISIBLE


def localised(names: Iterable[str], local_names: LocalNames) -> list[str]:
    local = dict(local_names)
    return [local.get(name, name) for name in names]


@lru_cache(maxsize=256)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, outer spaces, Unicode form or invisible marks."""
    seen = "".join(each for each in _VARIATION_SELECTORS.sub("", name) if category(each) != "Cf")
    return normalize("NFKD", normalize("NFKD", seen).casefold()).strip()
