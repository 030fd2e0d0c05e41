"""A mod that uses stacks, scales, conditions, moments and changes to rules: checked, and played."""

import pytest

import koax
from koax.bots import make_bot
from koax.content import base_mod, check_content, load_content
from koax.core.journey.map_event import AtMapEvent
from koax.core.rules.units import NEVER
from tests.content.modding import EMBER, ROOT, entry, map_event, mod, problems
from tests.support import only

BEEKEEPER = ROOT / "tests" / "content" / "beekeeper.json"


def test_it_passes_the_check():
    check_content([base_mod(), *koax.content.read_mods(BEEKEEPER)])


def test_each_of_its_rules_acts_in_real_fights():
    events = []
    for fight in ("queen", "hive", "queen_hunt"):
        for seed in range(6):
            game = koax.new_fight(fight, str(seed), heroes=["frog", "frog"], mods=[BEEKEEPER])
            bot = make_bot("random", seed)
            events += game.events
            while not game.over:
                events += game.apply(bot.choose(game))
    added = game.content.statuses.keys() - load_content().statuses.keys()
    triggers = {each for each in added if each.startswith("on_")}
    assert len(triggers) == 7
    assert triggers <= {each.power for each in only(events, koax.Triggered)}
    assert max(each.stacks for each in only(events, koax.StatusGained)) > 2
    assert {"honey"} <= {each.status for each in only(events, koax.StatusEnded)}
    assert {each.card for each in only(events, koax.CardGrew)} == {"sting"}
    assert only(events, koax.Stunned)


def test_its_cards_split_wait_and_are_used_up_as_written(tmp_path):
    # Without the Duel's own rules, whose least cooldown would hide a shorter one.
    plain = tmp_path / "plain.json"
    plain.write_text('{"tuning": [{"id": "rules", "duel": {"least_cooldown": 0}}]}')
    game = koax.new_fight("queen", heroes=["frog"], mods=[BEEKEEPER, plain])
    turns = [game.apply(koax.PlayCard(slot)) for slot in (0, 2, 3)]
    plays = [each for events in turns for each in only(events, koax.CardPlayed)]
    assert [each.card for each in plays[1::2]] == ["nip", "buzz", "nip"]
    assert game.battle.champion.ready_at == (40, 0, 80, NEVER)
    assert [each.origin for each in only(turns[1], koax.Damaged)] == ["swarm"] * 3


def test_its_event_leads_to_another_and_raises_health_for_good():
    game = koax.new_journey(mods=[BEEKEEPER])
    before = [hero.max_health for hero in game.party.heroes]
    game.journey.move_on(AtMapEvent("hive_found"))
    for command in (koax.Choose(0), koax.Choose(0), koax.TakeRelic(0)):
        game.apply(command)
    assert [hero.max_health - 5 for hero in game.party.heroes] == before


def effect(**fields):
    return {"cards": [EMBER | {"effects": [fields]}]}


@pytest.mark.parametrize(
    ("lists", "way"),
    [
        ({"statuses": [entry("honey", stacks=True)]}, '"max_stacks"'),
        ({"cards": [EMBER | {"exhaust": True}]}, '"once"'),
        (effect(do="damage", amount=1, per="poison"), '"count": "stacks"'),
        (effect(do="remove_status"), '"do": "spend"'),
        (effect(do="cleanse", status="poison"), '"do": "spend"'),
        (effect(do="stun", when={"not_status": "poison"}), '"not"'),
        (effect(do="upgrade"), '"do": "grow"'),
        ({"events": [map_event("gift", {"do": "max_health"})]}, 'give a "relic"'),
        ({"dependencies": []}, "requires"),
    ],
)
def test_a_likely_guess_is_pointed_the_right_way(lists, way):
    (problem,) = problems(mod(**lists))
    assert way in problem.message
    assert problem.suggestion is None


def test_a_rescue_needs_a_limit_at_whichever_moment_it_names_the_fall():
    rescue = {"on": "guard", "or_on": ["fall"], "effects": [{"do": "heal", "amount": 5}]}
    (problem,) = problems(mod(relics=[entry("ankh", triggers=[rescue])]))
    assert problem.field == "triggers[0].limit"


def test_a_payout_starts_no_fight_even_through_other_events():
    skill = entry("tip", hero_class="frog", branch="leaper", payout="one")
    one = map_event("one", {"do": "event", "event": "two"})
    two = map_event("two", {"do": "event", "event": "one"}, {"do": "fight", "encounter": "queen"})
    (problem,) = problems(BEEKEEPER, mod(skills=[skill], events=[one, two]))
    assert problem.field == "payout"
