import pytest
from msgspec import ValidationError

from koax import Commit, PhaseBegan, PhaseHeld, PlayCard, WaveAnnounced, dumps
from koax.core.rules.units import TURN
from koax.snapshot import restore
from tests.support import enemy, modifier, only, small_game, strike, trigger

GROUND = ["H......Z"] * 4
SWEEP = {"do": "sweep", "card": "neutral", "radius": 100}
ENCOUNTERS = {
    "duel": {"enemy": "boss"},
    "skirmish": {"ground": GROUND, "leaders": ["boss"], "horde": ["dummy"]},
    "hunt": {"beasts": [{"enemy": "boss", "phases": [{"pace": 0, "pattern": [SWEEP]}]}]},
}
STATUSES = [
    {"id": "armoured", **modifier("defence", add=100)},
    {"id": "outnumbered", **modifier("max_health", percent=100)},
]


def phase(health, **more):
    return {"health": health, "name": "A phase", "text": "It happens.", **more}


def fight(kind="duel", health=100, second=None, **encounter):
    phases = [phase(100), phase(60, **second or {}), phase(30)]
    game = small_game(
        "boss",
        statuses=STATUSES,
        enemies=[enemy("boss", health, phases=phases)],
        encounters=[{"id": "boss", "kind": kind, **ENCOUNTERS[kind], **encounter}],
    )
    return game, next(each for each in game.battle.fighters if each.sheet.phases)


def hit(game, boss, damage):
    hero = next(each for each in game.battle.fighters if each.hero is not None)
    return strike(game.battle, roll=damage, by=hero, at=boss)


def test_a_phase_begins_at_its_share_of_health_and_the_blow_goes_on_into_it():
    game, boss = fight()
    assert not only(hit(game, boss, 39), PhaseBegan)
    assert only(hit(game, boss, 10), PhaseBegan) == [PhaseBegan(boss.id, 1)]
    assert boss.health == 51


@pytest.mark.parametrize(
    ("kind", "turns"), [("duel", [0, 1, 2]), ("skirmish", [0, 1, 2]), ("hunt", [3, 7, 11])]
)
def test_no_damage_skips_a_phase_in_any_kind_of_fight(kind, turns):
    game, boss = fight(kind)
    changes = []
    for turn in range(12):
        before = boss.phase, boss.alive
        events = hit(game, boss, 9000) + hit(game, boss, 9000)
        changes += [turn] * (before != (boss.phase, boss.alive))
        if not boss.alive:
            break
        assert only(events, PhaseHeld)
        assert boss.health == (61, 31, 1)[boss.phase]
        game.battle.advance(TURN)
    assert changes == turns


def test_an_enemy_with_less_health_than_phases_can_still_be_killed():
    game, boss = fight(health=1)
    for _ in range(3):
        hit(game, boss, 5)
        game.battle.advance(TURN)
    assert not boss.alive


def test_a_phase_runs_its_effects_and_holds_its_status_until_the_next():
    game, boss = fight(second={"status": "armoured", "effects": [{"do": "shield", "amount": 5}]})
    hit(game, boss, 40)
    assert (boss.shield, boss.sheet.defence) == (5, 100)
    game.battle.advance(TURN)
    hit(game, boss, 70)
    assert (boss.phase, boss.sheet.defence) == (2, 0)


def test_a_phases_cards_come_with_the_next_turn():
    cards = ["fire", "neutral", "water", "ice"]
    game, boss = fight(second={"cards": cards, "pattern": ["ice"]})
    hit(game, boss, 40)
    assert boss.cards == ("neutral",) * 4
    game.battle.advance(TURN)
    assert boss.cards == tuple(cards)
    assert boss.sheet.creature.slot_due(2, boss.phase) == 3


def test_a_save_keeps_the_phase():
    game, boss = fight(second={"status": "armoured"})
    hit(game, boss, 40)
    assert restore(dumps(game), game.content).battle.enemy == boss


@pytest.mark.parametrize("kind", ENCOUNTERS)
def test_every_hero_holds_the_status_of_a_fights_rule(kind):
    game, boss = fight(kind, rule={"name": "Rule", "text": "Armour for all.", "status": "armoured"})
    hero = next(each for each in game.battle.fighters if each.hero is not None)
    strike(
        game.battle, by=boss, at=hero, effects=[{"do": "cleanse", "to": "other", "of": "helpful"}]
    )
    assert (hero.sheet.defence, boss.sheet.defence) == (100, 0)


@pytest.mark.parametrize(
    ("phases", "problem"),
    [
        ([phase(90)], "must start at 100 and fall"),
        ([phase(100), phase(100)], "must start at 100 and fall"),
        ([phase(100, cards=["fire"])], "as many as the enemy's own"),
        ([phase(100, pattern=["fire"])], "only the `cards` of that phase"),
    ],
)
def test_phases_that_cannot_work_are_refused(phases, problem):
    with pytest.raises(ValidationError, match=problem):
        small_game(enemies=[enemy("dummy", phases=phases)])


def test_a_rule_can_reverse_who_beats_whom():
    game, _boss = fight(rule={"name": "Rule", "text": "Backwards.", "reverses_elements": True})
    assert game.battle.advantage["plant", "fire"] == 1
    assert fight()[0].battle.advantage["plant", "fire"] == -1


def test_a_cooldown_effect_can_take_only_the_card_that_was_played():
    swallow = trigger("clash_lost", {"do": "cooldown", "turns": 2, "played": True})
    game = small_game(
        statuses=[{"id": "swallowed", **swallow}],
        enemies=[enemy("dummy", cards=["water"] * 4, pattern=["water"])],
        encounters=[
            {
                "id": "dummy",
                "kind": "duel",
                "enemy": "dummy",
                "rule": {"name": "Rule", "text": "Gulp.", "status": "swallowed"},
            }
        ],
    )
    game.battle.champion.ready_at = (5 * TURN, 0, 0, 0)
    game.apply(PlayCard(1))
    assert game.battle.champion.ready_at == (5 * TURN, 3 * TURN, 0, 0)


def test_a_leaders_phase_calls_its_wave_and_sets_its_pattern():
    wave = {"phase": 1, "enemies": ["dummy"] * 3}
    second = {"cards": ["neutral", "neutral", "neutral", "ice"], "pattern": ["ice"]}
    game, boss = fight("skirmish", second=second, most_standing=8, phase_waves=[wave])
    hit(game, boss, 40)
    events = game.apply(Commit())
    assert [each.enemies for each in only(events, WaveAnnounced)] == [("dummy",)]
    assert [each.intent.slot for each in game.battle.intents if each.fighter == boss.id] == [3]
