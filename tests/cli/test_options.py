"""Every option is obeyed or refused."""

import sys

import pytest
from typer.core import TyperOption
from typer.main import get_command
from typer.testing import CliRunner

from koax.cli.app import app
from tests.content.modding import EMBER, folder

KOAX = get_command(app)
NOT_UTF8 = "caf\udce9"
TOAD = ["--fight", "corpse_toad", "--workers", "1", "--runs", "1"]


def koax(*words):
    result = CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False)
    return result.exit_code, " ".join(result.stderr.replace("│", "").split())


def flags_with_a_value(command):
    options = (each for each in command.params if isinstance(each, TyperOption))
    return {each.opts[0]: each for each in options if not each.is_flag}


@pytest.fixture(autouse=True)
def no_window(monkeypatch):
    monkeypatch.setattr("koax.client.app.launch.play", lambda *_, **__: pytest.fail("it opened"))


@pytest.mark.parametrize("command", KOAX.commands)
def test_an_option_before_a_command_is_refused(command):
    for flag in flags_with_a_value(KOAX):
        code, message = koax(flag, "en" if flag == "--lang" else "1", command, "--help")
        has_it = flag in flags_with_a_value(KOAX.commands[command])
        assert code == 2
        assert (f"koax {command} {flag}" if has_it else "has no such option") in message


@pytest.mark.parametrize("command", ["", *KOAX.commands])
def test_a_second_value_never_replaces_the_first(command):
    for flag, option in flags_with_a_value(KOAX.commands.get(command, KOAX)).items():
        code, message = koax(*command.split(), flag, "1", flag, "2", "--help")
        assert (code, "only once" in message) == ((0, False) if option.multiple else (2, True))


@pytest.mark.parametrize(
    "words",
    [
        "--seed",
        "--fight",
        "sim --seed",
        "sim --scheduler",
        "compare base base --hero",
        "weigh fireball --seed",
        "serve --host",
        "join ws://127.0.0.1 --name",
    ],
)
def test_text_that_is_not_utf8_is_refused(words):
    code, message = koax(*words.split(), NOT_UTF8)
    assert (code, "not valid text" in message) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_path_need_not_be_utf8(tmp_path):
    here = folder(tmp_path / NOT_UTF8, {"ember.json": {"cards": [EMBER]}})
    files = ["--csv", here / "a.csv", "--record", here, "--report", here / "a.html", "--pairs", 0]
    assert koax("sim", *TOAD, "--mod", here, *files) == (0, "")
    assert {each.suffix for each in here.iterdir()} > {".csv", ".html", ".koax"}
    assert r"\x63\x61\x66\xe9" in (here / "a.html").read_text("utf-8")


@pytest.mark.parametrize("words", ["--mod", "sim --record", "serve --data"])
def test_an_empty_path_does_not_mean_the_current_folder(words):
    code, message = koax(*words.split(), "", "--help")
    assert (code, "it is empty" in message) == (2, True)


def test_an_empty_seed_does_not_become_a_random_one():
    code, message = koax("--seed", "")
    assert (code, "it is empty" in message) == (2, True)


@pytest.mark.parametrize(
    ("words", "refused"),
    [
        ("check --schema mod.json", "--schema"),
        ("sim --fight duel --max-wipes 3", "--max-wipes"),
        ("sim --csv out --report ./out", "--csv"),
    ],
)
def test_options_that_would_undo_each_other_are_refused(words, refused, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, message = koax(*words.split())
    assert (code, f"Invalid value for {refused}" in message) == (2, True)
