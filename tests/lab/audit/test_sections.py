"""The sections measure what they say, and find what is planted."""

import pytest

from koax.content import load_content
from koax.core.rules.encounter import FIGHT_KINDS
from koax.core.setup import HeroSetup, Setup
from koax.lab.audit import classes, rule_switches, winners
from koax.lab.audit.cards import DOMINANT_LEAD, card_gains
from koax.lab.audit.career import play_career
from koax.lab.audit.damage_meter import damage_dealt
from koax.lab.audit.growth import unconditional
from koax.lab.audit.novelty import Seen, new_fights, new_share
from koax.lab.audit.parts import parts_for
from koax.lab.audit.playing import play_fight, player
from koax.lab.audit.runner import SECTIONS, run_audit
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context
from koax.lab.audit.synergy_search import SynergySearch
from koax.lab.audit.winners import in_common
from koax.lab.job import Job
from koax.lab.worker_pool import WorkerPool, local_pool
from tests.lab.audit.planted import DOMINANT_CARD, NAMED_SYNERGY, ONLY_THE_TOAD, UNNAMED_SYNERGY
from tests.lab.mods import GIANT_TOAD
from tests.storage.playing import BLESSED


def findings(job, runs, *sections):
    return {each.id for each in run_audit(WorkerPool(), job, runs, sections).findings}


def best_duel_set(mod, one_in):
    """Searches the mod's parts, hidden among some of the game's own."""
    search = SynergySearch(load_content([mod]), "frog", "duel", "koax")
    own = parts_for(load_content(), "frog")
    search.parts = [part for part in search.parts if part not in own or part in own[::one_in]]
    return {frozenset(entry for _, entry in parts): excess for parts, excess in search.best_sets()}


@pytest.mark.parametrize("one_in", [12, pytest.param(1, marks=pytest.mark.long)])
def test_a_planted_pair_that_names_one_status_is_found(one_in):
    found = best_duel_set(NAMED_SYNERGY, one_in)
    assert max(excess.low for parts, excess in found.items() if parts >= {"daub", "critic"}) > 0.4


@pytest.mark.long
def test_a_planted_skill_is_found_with_the_shield_that_it_needs():
    content, found = load_content([UNNAMED_SYNERGY]), best_duel_set(UNNAMED_SYNERGY, 1)
    best = max((parts for parts in found if "bully" in parts), key=lambda parts: found[parts].low)
    assert found[best].low > 1
    assert "Shield(" in repr([content.cards.get(each) or content.powers[each] for each in best])


def test_parts_that_only_add_up_have_no_excess():
    search = SynergySearch(load_content([NAMED_SYNERGY]), "frog", "hunt", "koax")
    pair = (("cards", "daub"), ("skills", "hoard"))
    assert search.excesses(pair, range(2)) == [0, 0]


@pytest.mark.long
def test_the_audit_reports_the_planted_synergy():
    found = findings(Job(mods=(NAMED_SYNERGY,)), 2, "synergies")
    assert any("daub" in each and "critic" in each for each in found)


@pytest.mark.long
def test_the_audit_reports_the_planted_card():
    assert "dominant_card/trump" in findings(Job(mods=(DOMINANT_CARD,)), 2, "cards")


def test_a_card_far_ahead_of_the_rest_adds_most():
    gains = card_gains(Job(mods=(DOMINANT_CARD,)), 0)
    planted = gains.pop("trump")
    assert planted > max(gains.values()) + DOMINANT_LEAD


def test_the_fight_that_causes_the_wipes_is_named():
    found = findings(Job(mods=(GIANT_TOAD, ONLY_THE_TOAD)), 6, "danger")
    assert {each for each in found if each.startswith("deadly/")} == {"deadly/corpse_toad"}


def test_a_fight_taken_from_a_journey_costs_what_it_cost_there():
    job = Job()
    fights = [each for each in Sample(job, 0).baseline.fights if each.kind != "duel"]
    assert any(each.cost.damage for each in fights)
    for each in fights:
        assert play_fight(job.content, each.setup, player(job, "any")) == each.cost


def test_switching_a_rule_off_leaves_nothing_for_it_to_act_on():
    def spelt(content):
        return repr([[*entries.values()] for entries in content.entries.values()])

    content = load_content()
    for edit, trace in (
        (rule_switches.no_pushes, "Push("),
        (rule_switches.no_windows, "Window("),
        (rule_switches.no_terrain, "Feature("),
    ):
        assert trace in spelt(content) and trace not in spelt(edit(content))
    grounds = (
        getattr(each, "ground", ())
        for each in rule_switches.no_terrain(content).encounters.values()
    )
    assert set("".join(row for ground in grounds for row in ground)) == set(".CHZ")


@pytest.mark.parametrize("kind", FIGHT_KINDS)
def test_unconditional_content_keeps_extra_dice_and_drops_conditions(kind):
    full = load_content([NAMED_SYNERGY])

    def damage(content, *skills):
        hero = HeroSetup("frog", deck=("daub",) * 4, skills=skills)
        return damage_dealt(content, Setup(heroes=(hero,)), kind, "seed")

    plain = unconditional(full)
    assert damage(full, "critic") > damage(full)
    assert damage(plain, "critic") == damage(plain) < damage(plain, "ranged_die")


def test_winners_are_compared_in_pairs():
    heroes = [frozenset(each) for each in ("ab", "ab", "ab", "cd")]
    assert in_common(heroes).value == 0.5


def test_a_branch_has_its_share_of_the_winners_of_its_class():
    seeds = [
        [winners.Winner("frog", frozenset(), each)] for each in ("marsh", "marsh", "mouth", None)
    ]
    rows = winners.report(Context(WorkerPool(), Job(), 4), seeds).tables["branches"].rows
    assert [rows[f"frog/{each}"].estimate.value for each in ("leaper", "marsh")] == [0, 0.5]


def test_what_an_earlier_journey_showed_is_not_new():
    journeys = [Seen(set(each), list(each)) for each in ("ab", "bcc", "cd", "cdx")]
    assert new_share(journeys, 2, set("abcd")).value == 1 / 4
    assert new_fights(journeys, 2).value == 3 / 6


def test_a_class_that_wins_more_than_the_others_is_found():
    job = Job()
    seeds = [{each: each == "bard" for each in job.content.classes}] * 4
    found = classes.report(Context(WorkerPool(), job, 4), seeds)
    lead = found.tables["against_mean"].rows["bard"].estimate.value
    assert lead == pytest.approx(1 - 1 / len(job.content.classes))
    assert "uneven_class/bard" in [each.id for each in found.findings]


def test_a_career_keeps_skills_earns_unlocks_and_climbs_from_the_gentlest():
    first, second = play_career(Job(mods=tuple(BLESSED), oaths=("fate",)), 0, journeys=2)
    assert first == (True, -1, 0, 0)
    assert (second.step, second.kept_skills) == (0, 1) and second.unlocks > 0


@pytest.mark.long
def test_a_random_bots_sections_give_the_same_on_one_worker_and_on_two():
    job, sections = Job(bot="random"), SECTIONS.keys() - {"synergies", "career"}
    with local_pool(2) as pool:
        assert run_audit(pool, job, 3, sections) == run_audit(WorkerPool(), job, 3, sections)


def test_ctrl_c_keeps_the_seeds_that_were_finished():
    def interrupt_at_two(label, done, total):
        if done == 2:
            raise KeyboardInterrupt

    pool = WorkerPool()
    pool.progress = interrupt_at_two
    audit = run_audit(pool, Job(bot="random"), 50)
    assert (audit.runs, audit.interrupted) == (2, True)
    assert "habits" in audit.sections and "career" not in audit.sections
