import json

import pytest
from typer.testing import CliRunner

from koax.cli.app import app
from koax.content import load_content
from koax.lab.audit.decision_kinds import decision_kinds
from tests.lab.mods import MARKUP, saved
from tests.storage.playing import mod

SMALL = ["danger", "rules", "--bot", "random", "--runs", 3]


def audit(*words):
    return CliRunner().invoke(app, ["audit", *map(str, words)], catch_exceptions=False)


def test_json_holds_the_sections_asked_for_however_the_work_is_split():
    alone, shared = (audit(*SMALL, "--json", "--workers", count).stdout for count in (1, 2))
    assert alone == shared
    assert [*json.loads(alone)["sections"]] == ["rules", "danger"]


def test_only_gives_the_same_figures_for_the_changes_that_it_names():
    words = ["--bot", "random", "--runs", 4, "--workers", 1, "--json"]
    whole = json.loads(audit("decisions", "habits", *words).stdout)["sections"]
    part = json.loads(audit("--only=skills", "--only=one_card", *words).stdout)["sections"]
    assert [*part] == ["decisions", "habits"]
    for section, name in (("decisions", "skills"), ("habits", "one_card")):
        rows = whole[section]["journeys"]["rows"]
        assert part[section]["journeys"]["rows"] == {name: rows[name]}
    assert set(whole["decisions"]["journeys"]["rows"]) <= decision_kinds()


def test_the_report_has_charts_and_a_mods_names_stay_text(tmp_path):
    toad = {"kind": "duel", "id": "corpse_toad", "name": MARKUP, "enemy": "giant", "map": "acheron"}
    giant = {"id": "giant", "name": "Giant", "health": 10_000, "cards": ["fireball"] * 4}
    # With no other fight to meet first, every party falls to the giant.
    others = [
        {"patch": each.id, "map": None}
        for each in load_content().encounters.values()
        if (each.map, each.tier) == ("acheron", "fight") and each.id != toad["id"]
    ]
    path = saved(tmp_path, mod("giant", encounters=[toad, *others], enemies=[giant]))
    page = tmp_path / "audit.html"
    words = ["danger", "--bot", "random", "--runs", 12, "--workers", 1]
    printed = audit(*words, "--mod", path, "--report", page).stdout
    html = page.read_text("utf-8")
    assert f"{MARKUP} causes" in printed.partition("== Findings ==")[2]
    assert html.count("<svg") == 5 and "&lt;b&gt;x" in html and MARKUP not in html


@pytest.mark.parametrize(
    "words", ["habbits", "--only skils", "--runs 1", "--quick --runs 5", "--bot nobody"]
)
def test_bad_options_exit_2(words):
    assert audit(*words.split()).exit_code == 2
