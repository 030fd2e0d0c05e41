"""The audit's figures for Hunts."""

import pytest

from koax.content import load_content
from koax.core.setup import HeroSetup, Setup
from koax.lab.audit import hunts
from koax.lab.audit.playing import FightCost, JourneyFight
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context
from koax.lab.job import Job
from koax.lab.worker_pool import WorkerPool

JOB = Job(hands="human")


def played(fight, *classes):
    setup = Setup("reeds", tuple(map(HeroSetup, classes)), fight)
    return hunts.play_every_way(
        Sample(JOB, 0), JourneyFight(setup, fight, "hunt", "acheron", 1, FightCost(1))
    )


def test_brittle_is_measured_on_armour_for_a_party_that_sets_it_off():
    defence = load_content().enemies["frost_crab"].defence
    added, plain = played("frost_crab", "mage", "bard").brittle.while_it_lasts
    assert 1 + added / plain == pytest.approx((100 + defence) / (100 + 0.6 * defence), abs=0.02)


def test_a_hunt_that_anything_wins_in_no_time_is_reported():
    easy = hunts.Played(
        "hydra",
        dict.fromkeys(hunts.WAYS, FightCost(100, won=True, ticks=100)),
        hunts.BrittleGain((7, 100)),
    )
    report = hunts.report(Context(WorkerPool(), JOB, 9), [[easy]] * 9)
    assert {each.id for each in report.findings} == {
        "mashing_wins",
        "laps_win",
        "idle_brittle",
        "hunt_length/hydra",
    }
    assert report.tables["seconds"].rows["all"].estimate.value == 5
