"""Every enemy, encounter and choice of the game's own content can be met, and does something."""

import pytest

import koax
from koax.bots import make_bot
from koax.content import load_content
from koax.content.checks.art_coverage import BASE_ART
from koax.core.journey import map_event_outcomes
from koax.core.journey.events import ChoiceMade
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.marks import add_mark
from koax.core.rules.enemy_phases import health_at_phase
from koax.core.rules.events import CardPlayed, Triggered
from koax.core.rules.fighter import Side

CONTENT = load_content()
CHOICES = [
    (event.id, index) for event in CONTENT.events.values() for index in range(len(event.choices))
]
ALL_OUTCOMES = [
    outcome
    for event in CONTENT.events.values()
    for choice in event.choices
    for outcome in (*choice.cost, *choice.outcomes, *choice.failure)
]


def test_every_encounter_waits_somewhere():
    bosses = {fight for map in CONTENT.crossing for boss in map.bosses.values() for fight in boss}
    picked = {each.encounter for each in ALL_OUTCOMES if isinstance(each, map_event_outcomes.Fight)}
    on_nodes = {each.id for each in CONTENT.encounters.values() if each.map and each.tier != "boss"}
    lessons = {"first_steps", "first_hunt"}
    assert bosses | picked | on_nodes == set(CONTENT.encounters) - lessons


def test_every_event_waits_somewhere_and_every_flag_is_both_set_and_asked_for():
    events = CONTENT.events.values()
    payouts = {skill.payout for skill in CONTENT.skills.values()}
    sequels = {
        each.event for each in ALL_OUTCOMES if isinstance(each, map_event_outcomes.NextEvent)
    }
    assert {each.id for each in events if not each.maps} <= payouts | sequels
    askers = [*events, *(choice for each in events for choice in each.choices)]
    needs = [each.needs for each in (*askers, *CONTENT.endings.values())]
    asked = {flag for each in needs for flag in (*each.flags, *each.without_flags)}
    assert asked == {
        each.flag for each in ALL_OUTCOMES if isinstance(each, map_event_outcomes.Flag)
    }


def deeds_in(encounter, seed):
    """The enemies that appeared, each with the cards it played and whether a trigger went off."""
    game, bot = koax.new_fight(encounter, seed), make_bot("random", seed)
    events = list(game.events)
    for boss in [each for each in game.battle.fighters if each.sheet.phases]:
        # Fresh heroes who play at random would never see a boss's later phases.
        boss.health = health_at_phase(boss, int(seed) % len(boss.sheet.phases))
    while not game.over:
        events += game.apply(bot.choose(game))
    fighters = game.battle.fighters
    for event in events:
        if isinstance(event, CardPlayed | Triggered):
            fighter = fighters[event.fighter]
            if fighter.side is Side.ENEMIES:
                deed = event.card if isinstance(event, CardPlayed) else event.power
                yield fighter.sheet.creature.id, deed


@pytest.mark.parametrize("enemy", CONTENT.enemies.values(), ids=lambda enemy: enemy.id)
def test_every_enemy_plays_each_of_its_cards_and_uses_its_triggers(enemy):
    homes = [each.id for each in CONTENT.encounters.values() if enemy.id in each.enemy_ids]
    unseen = {(enemy.id, deed) for deed in (*enemy.all_cards, *[enemy.id] * bool(enemy.triggers))}
    for number in range(60):
        unseen -= set(deeds_in(homes[number % len(homes)], str(number)))
        if not unseen:
            break
    assert not unseen


def at_event(event, choice, seed):
    """A party in a state to make any choice, and to feel any outcome."""
    needs = choice.needs
    game = koax.new_journey(seed, heroes=[needs.hero_class or "frog", "mage"])
    journey, party = game.journey, game.party
    journey.coins, journey.flags = 500, (*event.needs.flags, *needs.flags)
    party.give(0, needs.equipment or "katana")
    party.wound(1)
    party.add_relic(needs.relic or "gadfly")
    add_mark(journey, party.heroes[0], needs.mark or "unpaid_fare")
    journey.move_on(AtMapEvent(event.id))
    return game


def standing(game):
    journey = game.journey
    heroes = [
        (each.health, each.wounds, each.xp, each.sheet.ids, each.equipment)
        for each in game.party.heroes
    ]
    waiting = type(journey.phase).__name__
    is_on_the_way = waiting in ("AtMapEvent", "ChoosingPath")
    return heroes, journey.coins, journey.flags, journey.boons, journey.seen, is_on_the_way


@pytest.mark.parametrize(("event_id", "index"), CHOICES)
def test_every_choice_can_be_made_and_has_its_effect_on_success_and_on_failure(event_id, index):
    event = CONTENT.events[event_id]
    choice = event.choices[index]
    unseen = {True} if choice.chance == 100 else {True, False}
    for number in range(60):
        game = at_event(event, choice, str(number))
        before = standing(game)
        events = game.apply(koax.Choose(index))
        (succeeded,) = [each.succeeded for each in events if isinstance(each, ChoiceMade)]
        outcomes = (*choice.cost, *(choice.outcomes if succeeded else choice.failure))
        assert (standing(game) != before) == bool(outcomes)
        unseen.discard(succeeded)
        if not unseen:
            break
    assert not unseen


def test_no_card_shares_its_id_with_a_power():
    """An event names its origin by id alone, so the log would credit the wrong one."""
    content = load_content()
    assert not content.cards.keys() & content.powers.keys()


def test_every_event_has_its_own_picture_and_says_which_earlier_choice_it_remembers():
    for event in CONTENT.events.values():
        assert (BASE_ART / "events" / f"{event.art or event.id}.svg").exists()
        assert all(each.needs.reason for each in (event, *event.choices) if each.needs.flags)
    assert len({event.art or event.id for event in CONTENT.events.values()}) == len(CONTENT.events)
