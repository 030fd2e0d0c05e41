"""The audit's section on the Skirmish counts what it says."""

from koax.lab.audit import skirmishes
from koax.lab.audit.sample import Sample
from koax.lab.job import Job


def test_it_accounts_for_every_death_and_measures_only_what_is_asked():
    counts = skirmishes.measure(Sample(Job(seed="koax"), 0, frozenset({"suggest_alone"})))
    assert counts["deaths"] == sum(counts.get(key, 0) for key in (*skirmishes.CAUSES, "other")) > 0
    assert counts.keys() & skirmishes.VARIANTS.keys() == {"suggest_alone"}
    assert counts["turns"] > counts["fights"] > 0


def test_a_rule_that_costs_nothing_and_a_horde_that_dies_plainly_are_findings():
    seed = {"health": 1.0, "no_pushes": 1.0, "never_move": 3.0, "deaths": 20, "ground": 1}
    found = skirmishes.report(None, [seed, seed, seed]).findings
    assert [each.id for each in found] == ["cheap_skirmish/no_pushes", "direct_kills"]
