import json

import pytest
from typer.testing import CliRunner

from koax.cli.app import app
from koax.content import load_content
from tests.content.modding import EXAMPLE, mod


def koax(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)


def said(result):
    """Its error, out of the box that it is drawn in."""
    return " ".join(result.stderr.replace("│", " ").split())


def first_words(*arguments):
    return [line.split()[0] for line in koax("list", *arguments).stdout.splitlines()]


def test_ids_and_pictures_are_listed_with_those_of_a_mod():
    assert {"cards", "art/icons"} <= set(koax("list").stdout.split())
    assert first_words("cards") == sorted(load_content().cards)
    for kind in ("classes", "art/figures"):
        own, modded = first_words(kind), first_words(kind, "--mod", EXAMPLE)
        assert "frog" in own and "courier" not in own and "courier" in modded


def test_a_printed_entry_can_be_copied_into_a_mod():
    printed = json.loads(koax("list", "cards", "fireball").stdout)
    copied = load_content([mod(cards=[printed])])
    assert copied.cards["fireball"] == load_content().cards["fireball"]


def test_an_unknown_kind_is_refused_with_the_nearest():
    result = koax("list", "card")
    assert result.exit_code == 2 and "Try cards" in said(result)


@pytest.mark.parametrize("command", ["list cards", "weigh", "sim --card", "sim --fight", "--relic"])
def test_an_unknown_id_recalls_the_mod_option_unless_it_was_given(command):
    assert "add --mod" in said(koax(*command.split(), "tab_loan"))
    told = said(koax(*command.split(), "tab_loan", "--mod", EXAMPLE))
    assert "tab_loan" in told and "add --mod" not in told
