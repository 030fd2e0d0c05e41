from koax.lab.audit import duels
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context
from koax.lab.job import Job
from koax.lab.worker_pool import WorkerPool

JOB = Job(seed="koax")


def report(*played):
    return duels.report(Context(WorkerPool(), JOB, 40), [list(played)] * 40)


def test_every_duel_of_a_journey_is_played_again_with_each_change():
    sample = Sample(JOB, 0)
    played = duels.measure(sample)
    assert [each.map for each in played] == [
        each.map for each in sample.baseline.fights if each.kind == "duel"
    ]
    assert 0 < sum(each.by_elements for each in played) < sum(each.turns for each in played)
    lost = sum(each.health_lost for each in played)
    assert sum(each.changed["random_cards"] for each in played) > lost


def test_the_figures_are_shares_and_ratios_of_sums():
    lazy = dict.fromkeys(duels.CHANGES, 0.4)
    found = report(
        duels.Played("acheron", 6, 3, 0.1, lazy), duels.Played("cocytus", 4, 1, 0.5, lazy)
    )
    figures = {
        f"{name}.{key}": round(row.estimate.value, 2)
        for name, table in found.tables.items()
        for key, row in table.rows.items()
    }
    assert (
        figures.items()
        >= {
            "shares.elements": 0.4,
            "shares.lucky": 0.5,
            "costs.random_champion": 1.33,
            "costs.one_card/acheron": 4,
            "costs.one_card/cocytus": 0.8,
            "turns.acheron": 6,
        }.items()
    )
    assert {each.id for each in found.findings} == {
        "lucky_duels",
        "cheap_in_duels/one_card",
        "cheap_in_duels/one_card/cocytus",
    }
