"""The party, through its public names and with the game's own frog."""

from datetime import datetime

import pytest

import koax
from koax import Rank, Reason, Rejected
from tests.support import names

PIECES = ["baseball_bat", "frying_pan", "katana", "pistol", "water_bottle", "molotov"]
ORANGE, RED = ("hoard", "melee_die"), ("ranged_die", "free_action", "tough")


@pytest.fixture
def party():
    party = koax.new_party(started_at=datetime(2030, 5, 1, 9, 30))
    party.add("Ana")
    return party


def refused(party, reason, deed, *arguments):
    before = party.copy()
    with pytest.raises(Rejected) as refusal:
        getattr(party, deed)(*arguments)
    return refusal.value.reason is reason and party == before


def earn(party, xp, name="Ana"):
    for _ in range(xp):
        party.record_kill(name)
    return party.hero(name)


def choose_all(party):
    while choices := party.hero("Ana").skill_choices:
        party.choose_skill("Ana", choices[0])


def load(party, count):
    for piece in PIECES[:count]:
        party.give("Ana", piece)
    return party.hero("Ana")


def kill(party, name="Ana"):
    while party.hero(name).alive:
        party.wound(name)


def test_a_party_starts_blue_with_no_heroes_and_has_not_ended():
    party = koax.new_party(started_at=datetime(2030, 5, 1))
    assert (party.heroes, party.rank, party.ended) == ([], Rank.BLUE, False)
    assert party.history == (koax.PartyStarted(at=datetime(2030, 5, 1)),)


def test_a_journey_plays_with_the_very_same_party(party):
    journey = koax.new_journey().party
    assert type(journey) is type(party)
    assert [hero.hero_class for hero in journey.heroes] == ["frog", "mage", "warrior"]


def test_a_new_hero(party):
    ana = party.hero("Ana")
    assert (ana.name, ana.hero_class, ana.health) == ("Ana", "frog", ana.max_health)
    assert (ana.wounds, ana.alive, ana.actions, ana.capacity) == (0, True, 3, 5)
    assert (ana.xp, ana.rank, ana.level, len(ana.deck)) == (0, "blue", 1, 4)
    assert ana.in_hand == ana.reserve == ana.skills == ana.skill_choices == ()


def test_the_second_wound_kills_and_later_ones_are_ignored(party):
    party.add("Bo")
    ana = party.hero("Ana")
    party.wound("Ana")
    assert (ana.alive, ana.health) == (True, ana.max_health // 2)
    party.wound("Ana")
    assert (party.wound("Ana"), ana.alive, ana.wounds, ana.health) == ((), False, 2, 0)


def test_the_dead_cannot_act_gain_experience_or_pick_anything_up(party):
    earn(party, 19)
    kill(party)
    assert refused(party, Reason.HERO_DEAD, "record_kill", "Ana")
    assert refused(party, Reason.HERO_DEAD, "give", "Ana", "katana")
    assert refused(party, Reason.HERO_DEAD, "choose_skill", "Ana", "hoard")


def test_the_hands_are_filled_first_and_a_sixth_piece_is_refused(party):
    ana = load(party, 5)
    assert (ana.in_hand, ana.reserve) == (tuple(PIECES[:2]), tuple(PIECES[2:5]))
    assert refused(party, Reason.NO_ROOM, "give", "Ana", "molotov")
    party.drop("Ana", 0)
    assert ana.in_hand == ("frying_pan", "katana")


def test_a_wound_lowers_the_limit_and_the_last_piece_in_reserve_is_discarded(party):
    ana = load(party, 5)
    assert party.wound("Ana")[-1] == koax.EquipmentDiscarded(0, "Ana", "water_bottle")
    assert (ana.capacity, ana.reserve) == (4, ("katana", "pistol"))


def test_mana_dice_have_three_slots_of_their_own(party):
    ana, die = load(party, 5), next(iter(party.content.mana_dice))
    while len(ana.mana_dice) < 3:
        party.give("Ana", die, "mana_dice")
    assert refused(party, Reason.NO_ROOM, "give", "Ana", die, "mana_dice")


def test_pieces_are_rearranged_and_handed_over(party):
    ana = load(party, 3)
    party.add("Bo")
    party.rearrange("Ana", 0, 2)
    party.hand_over("Ana", 1, "Bo")
    assert (ana.equipment, party.hero("Bo").in_hand) == (
        ("katana", "baseball_bat"),
        ("frying_pan",),
    )
    assert refused(party, Reason.NO_SUCH_ITEM, "hand_over", "Ana", 2, "Bo")
    assert refused(party, Reason.NO_SUCH_ITEM, "give", "Ana", "excalibur")


@pytest.mark.parametrize(
    "twin", ["joão", "  JOÃO ", "Joa\u0303o", "\uff2aoão", "João\u00a0", "Jo\u200bão\ufe0f"]
)
def test_names_are_unique_whatever_their_case_spaces_or_unicode_form(party, twin):
    party.add("João")
    assert refused(party, Reason.NAME_TAKEN, "add", twin)
    assert refused(party, Reason.NAME_TAKEN, "rename", "Ana", twin)
    assert party.hero(twin).name == "João"


@pytest.mark.parametrize("name", ["", "   ", "two\nlines", "\0", "x" * 41, "\ud800"])
def test_a_name_is_one_short_line(party, name):
    assert refused(party, Reason.BAD_NAME, "add", name)


def test_the_dead_keep_their_names_and_renaming_does_not_rewrite_history(party):
    party.add("Bo")
    kill(party)
    assert refused(party, Reason.NAME_TAKEN, "add", "ana")
    party.rename("Bo", "BO")
    assert (party.hero(1).name, party.history[2].name) == ("BO", "Bo")


def test_the_party_has_no_limit_and_ends_when_all_its_heroes_are_dead(party):
    for number in range(9):
        party.add(f"Tadpole {number}")
    for hero in party.heroes:
        assert not party.ended
        kill(party, hero.name)
    assert party.ended
    assert refused(party, Reason.PARTY_ENDED, "add", "Latecomer")


@pytest.mark.parametrize(
    ("xp", "rank", "skills"),
    [
        (0, "blue", 0),
        (6, "blue", 0),
        (7, "yellow", 1),
        (18, "yellow", 1),
        (19, "orange", 2),
        (42, "orange", 2),
        (43, "red", 3),
        (49, "red", 3),
        (50, "red", 3),
        (60, "red", 3),
        (61, "red", 4),
        (85, "red", 4),
        (86, "red", 5),
        (128, "red", 5),
        (129, "red", 6),
        (400, "red", 6),
    ],
)
def test_ranks_and_their_skills(party, xp, rank, skills):
    ana = earn(party, xp)
    choose_all(party)
    assert (ana.xp, ana.rank, party.rank, len(set(ana.skills)), len(ana.skills)) == (
        xp,
        rank,
        rank,
        skills,
        skills,
    )


@pytest.mark.parametrize("hero_class", koax.new_party().content.classes)
def test_yellow_gives_a_fourth_action_at_once_in_every_tree(party, hero_class):
    party.add("Bo", hero_class=hero_class)
    bo = earn(party, 7, "Bo")
    assert (bo.skills, bo.actions, bo.skill_choices) == (("extra_action",), 4, ())
    assert len(set(bo.definition.trunk)) == 6


def test_the_frogs_choices_come_oldest_first_and_even_a_single_option_is_a_choice(party):
    ana = earn(party, 129)
    assert refused(party, Reason.SKILL_NOT_OFFERED, "choose_skill", "Ana", "tough")
    offers = []
    while ana.skill_choices:
        offers.append(ana.skill_choices)
        party.choose_skill("Ana", ana.skill_choices[0])
    assert offers == [ORANGE, RED, ORANGE[1:], RED[1:], RED[2:]]
    assert (ana.sheet.melee_dice, ana.sheet.ranged_dice, ana.sheet.free_actions) == (1, 1, 1)


def test_a_large_gain_skips_no_step(party):
    ana = party.hero("Ana")
    entries = party.gain_xp([(ana, 90)])
    assert [entry.rank for entry in entries[:3]] == ["yellow", "orange", "red"]
    assert names(entries[3:]) == ["SkillUnlocked", "PartyRankChanged"]
    assert ana.rank_steps == ("orange", "red", "orange", "red")


def test_hoard_carries_one_more_piece(party):
    earn(party, 19)
    party.choose_skill("Ana", "hoard")
    assert len(load(party, 6).equipment) == 6
    assert refused(party, Reason.NO_ROOM, "give", "Ana", "katana")


def test_tough_survives_one_more_wound(party):
    ana = earn(party, 43)
    party.choose_skill("Ana", "melee_die")
    party.choose_skill("Ana", "tough")
    kill(party)
    assert ana.wounds == 3


def test_the_partys_rank_is_its_best_living_heros_and_stays_once_it_has_ended(party):
    party.add("Bo")
    earn(party, 19)
    earn(party, 7, "Bo")
    assert party.rank is Rank.ORANGE
    kill(party)
    assert party.rank is Rank.YELLOW
    kill(party, "Bo")
    assert party.rank is Rank.YELLOW


def test_a_victory_pays_the_living_and_a_recruit_double_while_last(party):
    for name in ("Bo", "Cy", "Di"):
        party.add(name)
    earn(party, 4)
    earn(party, 3, "Bo")
    party.hero("Cy").recruited = True
    kill(party, "Di")
    party.record_victory(2)
    assert [hero.xp for hero in party.heroes] == [6, 5, 4, 0]
    party.record_victory(4)
    party.record_victory(2)
    assert [hero.xp for hero in party.heroes] == [12, 11, 14, 0]


def test_the_history_tells_each_cause_in_order(party):
    party.add("Bo")
    earn(party, 7)
    load(party, 4)
    kill(party)
    kill(party, "Bo")
    assert names(party.history) == [
        "PartyStarted",
        *["HeroAdded"] * 2,
        *["HeroRankChanged", "SkillUnlocked", "PartyRankChanged"],
        *["EquipmentAcquired"] * 4,
        "HeroWounded",
        *["HeroWounded", "EquipmentDiscarded", "HeroDied", "PartyRankChanged"],
        "HeroWounded",
        *["HeroWounded", "HeroDied", "PartyEnded"],
    ]


def test_a_hero_knows_nothing_of_the_party_or_of_other_heroes(party):
    ana = party.hero("Ana")
    alone = party.copy().hero("Ana")
    party.add("Bo")
    earn(party, 19, "Bo")
    kill(party, "Bo")
    assert ana == alone
    assert not any(
        isinstance(getattr(ana, field), koax.Party | koax.Hero) for field in ana.__struct_fields__
    )


@pytest.mark.parametrize("name", ["\u200b", "\u2060 \u200d"])
def test_a_name_has_something_to_see(party, name):
    assert refused(party, Reason.BAD_NAME, "add", name)
