import csv
import shlex
from html.parser import HTMLParser
from io import StringIO
from pathlib import Path

import pytest
from typer.testing import CliRunner

from koax.cli.app import app
from koax.lab.csv_export import runs_as_csv, weights_as_csv
from koax.lab.job import Job
from koax.lab.report.page import notable_runs, render, replay_command
from koax.lab.simulation import simulate
from koax.lab.study import Study
from koax.lab.weighing import weigh
from koax.lab.worker_pool import WorkerPool
from tests.lab.mods import FORMULA, MARKUP, ODD_CARDS, saved

SEED = f"{FORMULA} {MARKUP} '$(x)\""
JOB = Job(seed=SEED, fight="corpse_toad", menace=9, heroes=("frog",), mods=(ODD_CARDS,))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture(scope="module")
def study():
    weights = weigh(WorkerPool(), JOB, [("cards", "doom"), ("cards", "dud")], 5)
    return Study(simulate(WorkerPool(), JOB, 9), weights=weights)


@pytest.fixture(scope="module")
def page(study):
    return Page(render(study))


def test_names_and_seeds_stay_text_in_the_report(page):
    assert not {"script", "b"} & set(page.tags)
    assert {MARKUP, FORMULA} <= set(page.texts)
    assert any(SEED in text for text in page.texts)


def test_the_report_holds_its_charts_and_links_to_nothing(page):
    assert page.tags.count("svg") >= 4
    assert not {"src", "href", "xlink:href"} & page.attributes


def test_names_and_seeds_stay_text_in_csv(study):
    runs = list(csv.DictReader(StringIO(runs_as_csv(study.results.runs))))
    weights = list(csv.DictReader(StringIO(weights_as_csv(JOB.content, study.weights))))
    assert (len(runs), runs[0]["seed"]) == (9, f"'{SEED}")
    assert {row["name"] for row in weights} == {MARKUP, f"'{FORMULA}"}


def test_the_command_beside_a_seed_records_that_very_run(study, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = notable_runs(study.results.runs)["Worst"]
    words = shlex.split(replay_command(JOB, run, [Path(saved(tmp_path, ODD_CARDS))]))
    record, watch = words[1 : words.index("&&")], words[words.index("&&") + 2 :]
    assert CliRunner().invoke(app, record).exit_code == 0
    assert run.checksum in CliRunner().invoke(app, [*watch, "--verify"]).output
