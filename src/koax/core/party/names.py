"""Heroes' names: what is allowed, and when two are the same."""

from functools import lru_cache
from unicodedata import category, normalize

from koax.core.messages import Reason, Rejected

MAX_NAME_LENGTH = 40
_UNWRITABLE = ("Cc", "Cs", "Zl", "Zp")


def tidy_name(name: str) -> str:
    """The name as it is kept, or a refusal if it is empty, too long or not one line of text."""
    name = normalize("NFC", name.strip())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Rejected(Reason.BAD_NAME)
    if not name.isprintable() and any(category(letter) in _UNWRITABLE for letter in name):
        raise Rejected(Reason.BAD_NAME)
    return name


@lru_cache(maxsize=256)
def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, outer spaces or Unicode form."""
    return normalize("NFKD", normalize("NFKD", name).casefold()).strip()
