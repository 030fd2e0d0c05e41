import io

import pytest
from babel.messages import pofile

from koax.text import catalogues, translation
from koax.text.catalogues import TRANSLATED, interface_template, problems

SOURCE = """
_("Ribbit")
N_("{hero} is {percent}% wet.")
ngettext("one fly", "{count} flies", count)
"""
HEADER = r"""
msgid ""
msgstr "Language: pt_BR\nPlural-Forms: nplurals=2; plural=(n != 1);\n"
"""
COMPLETE = """
msgid "Ribbit"
msgstr "Coax"

msgid "{hero} is {percent}% wet."
msgstr "{percent}% de {hero} molhou."

msgid "one fly"
msgid_plural "{count} flies"
msgstr[0] "{count} mosca"
msgstr[1] "{count} moscas"
"""


@pytest.fixture
def template(tmp_path):
    (tmp_path / "pond.py").write_text(SOURCE)
    return interface_template(tmp_path)


def problems_of(po, template):
    return list(problems(pofile.read_po(io.StringIO(po)), template))


def test_every_language_is_complete():
    left = [
        f"{language}/{domain}.po: {problem}"
        for domain, template in catalogues.templates().items()
        for language in TRANSLATED
        for problem in problems(catalogues.read(language, domain), template)
    ]
    assert not left, "\n".join(["Run `python -m koax.text.catalogues`, and translate:", *left])


def test_placeholders_may_change_places_and_a_singular_may_show_its_count(template):
    assert problems_of(COMPLETE, template) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Coax"', '""', "missing"),
        ('msgid "Ribbit"\nmsgstr "Coax"', "", "missing"),
        ('"{count} moscas"', '""', "missing"),
        ('msgid_plural "{count} flies"', 'msgid_plural "{count} gnats"', "missing"),
        ('msgid "Ribbit"', '#, fuzzy\nmsgid "Ribbit"', "fuzzy"),
        ('msgid "Ribbit"', 'msgid "Moo"\nmsgstr "Mu"\n\nmsgid "Ribbit"', "obsolete"),
        ('msgid "Ribbit"', '#~ msgid "Moo"\n#~ msgstr "Mu"\n\nmsgid "Ribbit"', "obsolete"),
        ("de {hero}", "de {herói}", "other placeholders"),
        ("de {hero}", "dele", "other placeholders"),
        ("de {hero}", "de {hero:d}", "other placeholders"),
        ("{count} moscas", "moscas", "other placeholders"),
        ("de {hero}", "de {hero", "unmatched brace"),
    ],
)
def test_a_faulty_entry_is_found(template, old, new, fault):
    assert problems_of(COMPLETE.replace(old, new), template)[-1].startswith(fault)


def test_an_update_keeps_translations_and_asks_again_where_the_english_changed(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(translation, "LOCALES", tmp_path)
    path = translation.catalogue_path("pt_BR", "interface")
    path.parent.mkdir()
    path.write_text(HEADER + COMPLETE, "utf-8")
    source = SOURCE.replace("% wet", "% damp").replace("Ribbit", "Zzz")
    (tmp_path / "pond.py").write_text(source)
    changed = interface_template(tmp_path)

    catalogues.update("pt_BR", "interface", changed)
    written = path.read_text("utf-8")

    assert problems_of(written, changed) == [
        "missing: 'Zzz'",
        "fuzzy: '{hero} is {percent}% damp.'",
    ]
    assert "molhou" in written
    catalogues.update("pt_BR", "interface", changed)
    assert path.read_text("utf-8") == written
