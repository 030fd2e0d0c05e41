"""gettext, over the .po catalogues in locales/. They are compiled in memory, on first use."""

import gettext
import io
from functools import cache
from pathlib import Path
from typing import Literal

LOCALES = Path(__file__).parent / "locales"
LANGUAGES = {"en": "English", "pt_BR": "Português (Brasil)"}

Domain = Literal["interface", "content"]
"""Kept apart, so that a card and a button with the same English can be translated differently."""

_language = "en"


def set_language(language: str) -> None:
    global _language
    if language not in LANGUAGES:
        raise ValueError(f"unknown language {language!r}: choose from {', '.join(LANGUAGES)}")
    _language = language


def current_language() -> str:
    return _language


def closest_language(preferred: list[str]) -> str:
    """The first of a system's locales, such as "pt_PT" or "fr", that Koax speaks; or English."""
    spoken = {language[:2]: language for language in LANGUAGES}
    return next((spoken[name[:2]] for name in preferred if name[:2] in spoken), "en")


def _(message: str) -> str:
    # gettext keeps a catalogue's header under the empty string.
    return _catalogue(_language, "interface").gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language, "interface").ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a constant for the translator. Pass it through `_` where it is shown."""
    return message


def translate_content(text: str) -> str:
    """Translate English from content data. A mod's own words stay as they were written."""
    return _catalogue(_language, "content").gettext(text) if text else ""


def catalogue_path(language: str, domain: Domain) -> Path:
    return LOCALES / language / f"{domain}.po"


def compile_catalogue(path: Path) -> bytes:
    """A .po file as the bytes of a .mo file."""
    # Imported here so that a start in English does not pay for Babel.
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with path.open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    return compiled.getvalue()


@cache
def _catalogue(language: str, domain: Domain) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    path = catalogue_path(language, domain)
    # The browser has no Babel, so the site holds the catalogues only as compiled.
    compiled = compile_catalogue(path) if path.exists() else path.with_suffix(".mo").read_bytes()
    return gettext.GNUTranslations(io.BytesIO(compiled))
