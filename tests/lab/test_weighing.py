import pytest

from koax import HeroSetup
from koax.lab.close_fights import draw_trial
from koax.lab.estimates import Estimate
from koax.lab.job import Job
from koax.lab.weighing import Verdict, subjects_of, verdict_on, weigh
from koax.lab.worker_pool import WorkerPool
from tests.lab.mods import ODD_CARDS

TOAD = Job(fight="corpse_toad", mods=(ODD_CARDS,))
DOOM, DUD, IDLE = ("cards", "doom"), ("cards", "dud"), ("skills", "idle")


def test_a_fight_that_is_nearly_always_won_is_made_close():
    trials = [draw_trial(TOAD, ("corpse_toad",), "frog", number) for number in range(60)]
    assert 10 < sum(trial.play().won for trial in trials) < 50


def test_a_card_that_wins_by_itself_is_a_must_and_a_useless_one_is_not():
    doom, dud = weigh(WorkerPool(), TOAD, [DOOM, DUD], 150)
    assert doom.verdict is Verdict.MUST
    assert doom.overall.health_saved.low > 0
    assert dud.overall.edge.value < 0


def test_both_sides_of_a_pair_have_the_same_rolls():
    [idle] = weigh(WorkerPool(), TOAD, [IDLE], 20)
    assert idle.overall.wins.value == idle.overall.health_saved.value == 0


def test_a_weight_does_not_depend_on_what_is_weighed_beside_it():
    assert weigh(WorkerPool(), TOAD, [DUD], 10) == weigh(WorkerPool(), TOAD, [DOOM, DUD], 10)[1:]


def test_with_no_fight_named_all_three_kinds_are_fought():
    [idle] = weigh(WorkerPool(), Job(mods=(ODD_CARDS,), bot="random"), [IDLE], 1)
    assert list(idle.by_fight) == ["duel", "skirmish", "hunt"]


def test_a_mods_cards_are_weighed_and_the_enemies_cards_are_not():
    subjects = subjects_of(TOAD.content)
    assert {DOOM, IDLE, ("equipment", "katana"), ("mana_dice", "clay_die")} <= set(subjects)
    assert ("cards", "gulp") not in subjects


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [
        (0.2, 0.3, Verdict.MUST),
        (0.05, 0.3, Verdict.STRONG),
        (-0.05, 0.05, Verdict.FAIR),
        (-0.05, 0.3, Verdict.UNSURE),
        (-0.3, -0.05, Verdict.WEAK),
        (-0.3, -0.2, Verdict.TRAP),
    ],
)
def test_a_verdict_claims_only_what_the_whole_interval_supports(low, high, verdict):
    assert verdict_on(Estimate((low + high) / 2, low, high, 100)) is verdict


def test_a_thing_that_changes_no_event_never_took_effect():
    idle, doom = weigh(WorkerPool(), TOAD, [IDLE, DOOM], 10)
    assert (idle.verdict, idle.took_effect) == (Verdict.NO_EFFECT, {"duel": 0})
    assert doom.took_effect["duel"] > 0


def test_a_card_that_is_never_played_never_took_effect():
    [dud] = weigh(WorkerPool(), Job(fight="skirmish", mods=(ODD_CARDS,)), [DUD], 3, menace=0)
    assert dud.verdict is Verdict.NO_EFFECT


def with_deck(*deck):
    return Job(fight="corpse_toad", mods=(ODD_CARDS,), heroes=(HeroSetup("frog", deck=deck),))


def test_a_card_is_worth_nothing_to_a_chosen_party_that_has_as_good():
    job = with_deck("doom+s", "doom+s", "doom+s", "doom+s")
    [doom] = weigh(WorkerPool(), job, [DOOM], 20, menace=30)
    assert doom.overall.wins.value == 0


def test_what_a_chosen_party_already_holds_is_weighed_by_taking_it_away():
    [doom] = weigh(WorkerPool(), with_deck("dud", "dud", "doom", "dud"), [DOOM], 20, menace=30)
    assert doom.overall.wins.low > 0.3
