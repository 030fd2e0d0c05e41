"""A real scheduler and two real workers, all on the loopback interface."""

import subprocess
import sys

import pytest
from distributed import Client, LocalCluster

from koax.lab.dask_pool import dask_pool
from koax.lab.job import Job
from koax.lab.simulation import simulate
from koax.lab.worker_pool import WorkerPool
from tests.lab.mods import GIANT_TOAD

LOOPBACK = "127.0.0.1"
WORKER = [sys.executable, "-m", "distributed.cli.dask_worker", f"--host={LOOPBACK}", "--nthreads=1"]
WORKER += ["--no-nanny", "--no-dashboard", f"--dashboard-address={LOOPBACK}:0"]


@pytest.mark.parametrize(
    ("fight", "runs"), [("duel", 400), pytest.param(None, 100, marks=pytest.mark.long)]
)
def test_a_cluster_that_loses_a_worker_half_way_gives_the_checksums_of_one_process(fight, runs):
    job = Job(fight=fight, mods=(GIANT_TOAD,))
    scheduler = LocalCluster(
        n_workers=0,
        host=LOOPBACK,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": f"{LOOPBACK}:0"},
    )
    with scheduler, Client(scheduler) as watcher:
        workers = [subprocess.Popen([*WORKER, scheduler.scheduler_address]) for _ in range(2)]

        def kill_one_half_way(label, done, total):
            if done >= total // 2:
                workers[0].kill()

        try:
            watcher.wait_for_workers(2, timeout=60)
            with dask_pool(scheduler.scheduler_address) as pool:
                pool.progress = kill_one_half_way
                results = simulate(pool, job, runs)
            assert workers[0].wait(10) != 0
            assert workers[1].poll() is None
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert results == simulate(WorkerPool(), job, runs)
