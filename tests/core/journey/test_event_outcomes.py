"""Map events that ask for, give and take marks and relics."""

from koax import Choose, Leave
from koax.core.journey.map_event import AtMapEvent
from tests.core.journey.travellers import face, kill, set_out
from tests.support import modifier

STATUSES = [
    {"id": "stout", "max_stacks": 2, **modifier("max_health", add=10)},
    {"id": "frail", "harmful": True, **modifier("max_health", add=-10)},
]
CHOICES = [
    {"outcomes": [{"do": "mark", "status": "stout"}]},
    {"outcomes": [{"do": "mark", "status": "frail"}]},
    {"outcomes": [{"do": "absolve"}]},
    {"cost": [{"do": "lose_relic"}]},
    {"needs": {"relic": "belt"}},
    {"needs": {"mark": "frail"}},
]
STOUT, FRAIL, ABSOLVE, LOSE_RELIC, WITH_BELT, WHEN_FRAIL = range(len(CHOICES))


def with_shrine():
    choices = [{"text": "Do", "result": "Done", **choice} for choice in CHOICES]
    return set_out(
        statuses=STATUSES,
        relics=[{"id": "belt", **modifier("max_health", add=5)}, {"id": "hat"}],
        events=[{"id": "shrine", "text": "A shrine.", "choices": choices}],
    )


def open_choices(game):
    return [command.choice for command in face(game, AtMapEvent("shrine")).legal()]


def choose(game, *choices):
    for choice in choices:
        face(game, AtMapEvent("shrine")).apply(Choose(choice))


def test_a_mark_stacks_up_to_its_limit_and_absolving_leaves_the_good_ones():
    game = with_shrine()
    hero = game.party.heroes[0]
    full = hero.max_health
    assert open_choices(game) == [STOUT, FRAIL]
    choose(game, STOUT, STOUT, STOUT, FRAIL)
    assert (hero.health, hero.max_health) == (full + 10, full + 10)
    assert open_choices(game) == [STOUT, FRAIL, ABSOLVE, WHEN_FRAIL]
    choose(game, ABSOLVE)
    assert (hero.marks, hero.max_health) == (("stout", "stout"), full + 20)


def test_the_oldest_relic_is_lost_and_a_hero_saved_with_it_does_not_bring_it_back():
    game = with_shrine()
    party = game.party
    full = party.heroes[1].max_health
    party.add_relic("belt")
    party.add_relic("hat")
    game.apply(Leave())
    kill(game, 1)
    assert open_choices(game) == [STOUT, FRAIL, LOSE_RELIC, WITH_BELT]
    choose(game, LOSE_RELIC)
    party.revive_fallen()
    assert party.relics == ("hat",)
    assert [hero.max_health for hero in party.heroes] == [full, full]
