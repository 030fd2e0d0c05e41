"""Bring the .po files up to date with the English, and list what a translator has left to do.

python -m koax.text.catalogues
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message, pofile
from babel.messages.extract import extract_from_dir

from koax.content import load_content
from koax.content.translatable_strings import translatable_strings
from koax.text.translation import LANGUAGES, Domain, catalogue_path

SOURCE = Path(__file__).parents[1]
TRANSLATED = [language for language in LANGUAGES if language != "en"]

# Babel's own header has dates in it, which would change the file at every update.
HEADER = """msgid ""
msgstr ""
"Language: {catalogue.locale}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {catalogue.plural_forms}\\n"

"""


def interface_template(source: Path = SOURCE) -> Catalog:
    """Every string that the source marks, with its files but not its lines."""
    template = Catalog()
    for file, _line, message, _comments, _context in extract_from_dir(source):
        template.add(message, locations=[(Path(file).as_posix(), 0)])
    return template


def content_template() -> Catalog:
    template = Catalog()
    for text, entries in translatable_strings(load_content()).items():
        template.add(text, auto_comments=entries)
    return template


def templates() -> dict[Domain, Catalog]:
    return {"interface": interface_template(), "content": content_template()}


def read(language: str, domain: Domain) -> Catalog:
    path = catalogue_path(language, domain)
    if not path.exists():
        return Catalog(language)
    with path.open("rb") as file:
        return pofile.read_po(file)


def update(language: str, domain: Domain, template: Catalog) -> Catalog:
    """New English comes in untranslated, or fuzzy if it is much like some that has gone."""
    catalogue = read(language, domain)
    catalogue.update(template)
    catalogue.obsolete.clear()
    for message in catalogue:
        # Babel takes "{percent}% of" for a printf placeholder, and editors would then demand it.
        message.flags.discard("python-format")
    path = catalogue_path(language, domain)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        file.write(HEADER.format(catalogue=catalogue).encode())
        pofile.write_po(file, catalogue, width=100, omit_header=True, include_lineno=False)
    return catalogue


def problems(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    wanted = {message.id for message in template if message.id}
    found = {message.id: message for message in catalogue if message.id}
    gone = [*(english for english in found if english not in wanted), *catalogue.obsolete]
    yield from (f"obsolete: {english!r}" for english in gone)
    for english in (message.id for message in template if message.id):
        if fault := _fault(found.get(english)):
            yield f"{fault}: {english!r}"


def _fault(message: Message | None) -> str | None:
    if message is None or not all(_forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    english = _forms(message.id)
    for index, form in enumerate(_forms(message.string)):
        try:
            # A singular may use all that its plural is given: "{count} time" for "once".
            needed, given = _fields(english[min(index, len(english) - 1)]), _fields(english[-1])
            if not needed <= _fields(form) <= needed | given:
                return "other placeholders"
        except ValueError:
            return "unmatched brace"
    return None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _fields(text: str) -> set[tuple[str, str | None, str | None]]:
    parts = Formatter().parse(text)
    return {
        (name, spec, conversion) for _words, name, spec, conversion in parts if name is not None
    }


def main() -> int:
    left = [
        f"{language}/{domain}.po: {problem}"
        for domain, template in templates().items()
        for language in TRANSLATED
        for problem in problems(update(language, domain, template), template)
    ]
    print("\n".join(left) or "Every catalogue is complete.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
