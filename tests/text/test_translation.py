import pytest

from koax.text import translation
from koax.text.translation import _, closest_language, ngettext, set_language, translate_content

CATALOGUE = r"""
msgid ""
msgstr ""
"Language: pt_BR\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

msgid "Frog"
msgstr "Rã"

msgid "Toad"
msgstr ""

msgid "coin"
msgid_plural "coins"
msgstr[0] "moeda"
msgstr[1] "moedas"
"""


@pytest.fixture
def portuguese(tmp_path, monkeypatch):
    (tmp_path / "pt_BR").mkdir()
    (tmp_path / "pt_BR" / "interface.po").write_text(CATALOGUE, "utf-8")
    (tmp_path / "pt_BR" / "content.po").write_text(CATALOGUE.replace("Rã", "Perereca"), "utf-8")
    monkeypatch.setattr(translation, "LOCALES", tmp_path)
    translation._catalogue.cache_clear()
    set_language("pt_BR")
    yield
    set_language("en")
    translation._catalogue.cache_clear()


def test_the_interface_and_the_content_each_have_a_po_file(portuguese):
    assert (_("Frog"), translate_content("Frog")) == ("Rã", "Perereca")
    assert [ngettext("coin", "coins", count) for count in (1, 2)] == ["moeda", "moedas"]


@pytest.mark.parametrize("text", ["Toad", "A mod's own words", ""])
def test_what_has_no_translation_stays_as_it_is(portuguese, text):
    assert translate_content(text) == text


def test_the_system_language_is_followed_if_it_is_spoken():
    assert closest_language(["fr", "pt_PT", "en"]) == "pt_BR"
    assert closest_language(["fr"]) == closest_language([]) == "en"


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="en, pt_BR"):
        set_language("xx")
