import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from koax.cli.app import app
from koax.content import load_content
from koax.core.content_kinds import KINDS
from tests.content.modding import EMBER, EXAMPLE, ROOT, folder, hero_class, map_event, write_zip


def check(*arguments):
    return CliRunner().invoke(app, ["check", *map(str, arguments)], catch_exceptions=False)


def test_the_games_own_content_passes():
    result = check()
    assert (result.exit_code, result.stderr) == (0, "")
    assert f"{len(load_content().cards)} cards" in result.stdout


def test_json_counts_each_kind_with_the_mod_laid_over_the_game():
    own, modded = (json.loads(check(*path, "--json").stdout) for path in ([], [EXAMPLE]))
    assert list(own["counts"]) == list(KINDS)
    assert (modded["ok"], modded["problems"]) == (True, [])
    added = {kind: count - own["counts"][kind] for kind, count in modded["counts"].items()}
    assert [added[kind] for kind in ("classes", "cards", "enemies", "events")] == [1, 4, 2, 1]


def test_a_failed_check_exits_with_1_and_shows_names_as_written(tmp_path):
    cards = [EMBER | {"die": "[/bold] :frog:", "value": -1}]
    result = check(folder(tmp_path / "[red]mine", {"cards.json": {"cards": cards}}))
    assert (result.exit_code, result.stdout) == (1, "")
    first, second, total = result.stderr.splitlines()
    assert first.startswith("[red]mine/cards.json: cards.ember_spit: value: ")
    assert second.endswith('not "[/bold] :frog:"')
    assert total == "2 problems."


def test_json_is_all_that_a_failed_check_prints(tmp_path):
    result = check(folder(tmp_path / "mine", {"a.json": b'{\n "cards": ]'}), "--json")
    (problem,) = json.loads(result.stdout)["problems"]
    assert (result.exit_code, result.stderr) == (1, "")
    assert (problem["file"], problem["line"], problem["column"]) == ("mine/a.json", 2, 11)


def test_json_can_quote_half_a_character(tmp_path):
    result = check(folder(tmp_path, {"a.json": {"\ud800": []}}), "--json")
    assert json.loads(result.stdout)["problems"][0]["field"] == r"\ud800"


def test_letters_that_no_shipped_font_has_are_a_note_and_no_problem(tmp_path):
    mod = folder(tmp_path, {"a.json": {"cards": [EMBER | {"name": "Огонь 火"}]}})
    command = [sys.executable, "-c", "from koax.cli import main; main()", "check", "--json", mod]
    (note,) = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["notes"]
    assert "lack 火." in note
    assert f"Note: {note}" in check(mod).stdout
    assert "Note" not in check().stdout


def test_the_check_asks_for_a_finished_tree(tmp_path):
    result = check(folder(tmp_path, {"imp.json": {"classes": [hero_class()]}}))
    assert result.exit_code == 1
    assert "3 threads must be open" in result.stderr


def test_a_missing_file_exits_with_1_and_wrong_usage_with_2(tmp_path):
    assert check(tmp_path / "gone.json").exit_code == 1
    assert check("--jsno").exit_code == 2


def test_the_committed_schema_is_current():
    committed = (ROOT / "schemas" / "content.schema.json").read_text("utf-8")
    assert json.loads(check("--schema").stdout) == json.loads(committed), (
        "run: koax check --schema > schemas/content.schema.json"
    )


def test_one_file_of_a_mod_stands_for_the_mod(tmp_path):
    cards = {"cards": [EMBER | {"die": "d7"}]}
    bees = folder(tmp_path / "bees", {"mod.json": {"id": "bees"}, "a.json": cards, "b.json": {}})
    for files in (["mod.json"], ["b.json"], ["mod.json", "a.json"]):
        result = check(*(bees / name for name in files))
        assert result.exit_code == 1 and result.stderr.count('not "d7"') == 1
    assert "d7" in CliRunner().invoke(app, ["sim", "--mod", str(bees / "mod.json")]).stderr


def test_a_whole_mod_that_is_called_mod_json_is_read_alone(tmp_path):
    folder(tmp_path, {"mod.json": {"id": "bees", "cards": [EMBER]}, "other.json": b"broken"})
    assert check(tmp_path / "mod.json").exit_code == 0


def test_only_a_folder_is_asked_about_its_earlier_name(tmp_path):
    files = {"mod.json": {"id": "bees"}}
    assert "before it had an id" in check(folder(tmp_path / "hive", files)).stdout
    assert "Note" not in check(write_zip(tmp_path / "hive.zip", files)).stdout


def test_notes_on_a_mods_rules_are_printed(tmp_path):
    status = {"id": "debt", "name": "Debt", "max_stacks": 3}
    event = map_event("loan", {"do": "boon", "status": "debt", "fights": 1})
    result = check(folder(tmp_path / "tab", {"a.json": {"statuses": [status], "events": [event]}}))
    assert result.exit_code == 0 and "Note: tab/a.json: events.loan" in result.stdout


@pytest.mark.parametrize(
    ("lists", "hint"),
    [
        ({"cards": [EMBER | {"damage": 3}]}, '"value"'),
        ({"cards": [EMBER | {"stronger": {"damage": 3}}]}, '"value"'),
        ({"cards": [EMBER | {"cost": 3}]}, '"mana"'),
        *(
            (
                {"relics": [{"id": "r", "name": "R", "triggers": [on | {"effects": []}]}]},
                'is "enter"',
            )
            for on in ({"on": "combat_start"}, {"on": "hit", "or_on": ["start_of_battle"]})
        ),
    ],
)
def test_words_from_other_games_get_a_hint(tmp_path, lists, hint):
    told = check(folder(tmp_path / "mine", {"a.json": lists})).stderr
    assert hint in told and "did you mean" not in told
