import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_no_new_major_version_of_a_dependency_can_break_an_install():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    lists = [
        settings["project"]["dependencies"],
        *settings["project"]["optional-dependencies"].values(),
        *settings["dependency-groups"].values(),
        settings["build-system"]["requires"],
    ]
    uncapped = [each for group in lists for each in group if "<" not in each and "==" not in each]
    assert uncapped == ["koax[lab]"]
