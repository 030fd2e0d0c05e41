from msgspec.structs import replace

import koax
from koax.bots import make_bot
from koax.lab.comparison import by_class, by_oath
from koax.lab.job import Job
from koax.lab.simulation import simulate
from koax.lab.worker_pool import WorkerPool, local_pool
from tests.lab.mods import GIANT_TOAD
from tests.storage.playing import BLESSED, DOOMED

DUELS = Job(fight="duel", bot="random")


def test_results_do_not_depend_on_how_the_work_is_split():
    job = replace(DUELS, mods=(GIANT_TOAD,))
    with local_pool(2) as pool:
        assert simulate(pool, job, 50) == simulate(WorkerPool(), job, 50)


def test_any_run_can_be_played_again_from_its_own_seed():
    last = simulate(WorkerPool(), DUELS, 5).runs[-1]
    assert simulate(WorkerPool(), replace(DUELS, seed=last.seed), 1).runs == [last]


def test_a_row_agrees_with_the_journeys_own_statistics():
    results = simulate(WorkerPool(), Job(seed="reeds"), 1)
    game = koax.new_journey("reeds")
    make_bot("greedy", "reeds").play(game)
    [run], told = results.runs, game.journey.statistics
    assert run.checksum == game.checksum()
    assert (run.fights, run.turns, run.damage_taken) == (told.fights, told.turns, told.damage_taken)
    assert results.totals.reactions.total() == told.reactions
    assert {kind for kind, _ in results.totals.taken} >= {"cards", "skills"}


def test_a_journey_stops_at_its_first_wipe_unless_more_are_allowed():
    doomed = Job(mods=tuple(DOOMED), oaths=("fate",), heroes=("frog",))
    assert simulate(WorkerPool(), doomed, 1).runs[0].wipes == 1
    results = simulate(WorkerPool(), replace(doomed, max_wipes=3), 1)
    assert (results.runs[0].wipes, results.totals.wipes.total(), results.wins) == (3, 3, 0)
    assert [each.value for each in results.by_map().values()] == [0]


def test_a_won_journey_has_crossed_every_map():
    results = simulate(WorkerPool(), Job(mods=tuple(BLESSED), oaths=("fate",)), 1)
    assert results.wins == 1
    assert [each.value for each in results.by_map().values()] == [1] * len(results.job.content.maps)


def test_classes_and_oaths_are_measured_on_the_same_seeds():
    job = Job(fight="corpse_toad", heroes=("frog",), mods=tuple(DOOMED))
    known = simulate(WorkerPool(), job, 6)
    mages = simulate(WorkerPool(), replace(job, heroes=("mage",)), 6)
    assert by_class(WorkerPool(), known)["mage"] == mages.win_rate
    assert by_oath(WorkerPool(), known)["fate"].value == 0 < known.win_rate.value


def test_an_interrupted_job_keeps_its_first_runs_and_takes_on_no_more():
    def interrupt(label, done, total):
        if done >= 10:
            raise KeyboardInterrupt

    pool = WorkerPool()
    pool.progress = interrupt
    runs = simulate(pool, DUELS, 40).runs
    assert pool.interrupted
    assert runs == simulate(WorkerPool(), DUELS, 10).runs
    assert simulate(pool, DUELS, 40).runs == []
