"""The real catalogues at work."""

import pytest
from msgspec.structs import replace

from koax import SaveError, dumps, loads
from koax.content import load_content
from koax.core.game import Game
from koax.core.journey.map_event_outcomes import Recruit
from koax.core.messages import Rejected
from koax.core.party.names import is_name
from koax.core.setup import Setup
from koax.text.grammar import coins, decimal
from koax.text.history import describe_entry
from koax.text.names import local_names
from koax.text.translation import set_language, translate_content


@pytest.fixture
def content():
    set_language("pt_BR")
    yield load_content()
    set_language("en")


def test_figures_are_written_the_brazilian_way(content):
    assert [coins(0), coins(1), decimal(1.5)] == ["0 moedas", "1 moeda", "1,5"]


def test_heroes_and_recruits_are_named_in_the_language_in_which_the_journey_began(content):
    setup = Setup("brejo", local_names=local_names(content))
    set_language("en")
    game = loads(dumps(Game.start(content, setup)))
    Recruit(hero_class="frog").apply(game.journey, game.journey.dice("test"))

    set_language("pt_BR")
    first, *_, recruit = game.party.heroes
    assert first.name == "Rã"
    assert describe_entry(content, game.party.history[1]) == "Rã entrou no grupo."
    english = content.classes["frog"].recruit_names
    assert recruit.name in set(map(translate_content, english)) - set(english)


def test_every_translated_name_can_be_a_heros(content):
    assert all(is_name(local) for _, local in local_names(content))


def test_a_local_name_that_is_no_name_is_refused_before_a_recruit_needs_it(content):
    broken = (("Testudo", "two\nlines"),)
    with pytest.raises(Rejected):
        Game.start(content, Setup(local_names=broken))
    game = Game.start(content, Setup())
    game.state = replace(game.journey, local_names=broken).bind(content)
    with pytest.raises(SaveError, match="no name"):
        loads(dumps(game))
