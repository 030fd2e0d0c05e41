"""Small mods for tests, and what the loader says of them."""

import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from koax.content import ContentError, Mod, base_mod, check_content, load_content

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "snail_post"
EMBER = {
    "id": "ember_spit",
    "name": "Ember Spit",
    "element": "fire",
    "value": 4,
    "die": "d6",
    "cooldown": 1,
}


def mod(name="extra", /, **lists):
    return raw_mod(json.dumps(lists), name)


def raw_mod(text, name="extra"):
    return Mod(name, {f"{name}.json": text.encode() if isinstance(text, str) else text})


def folder(root, files):
    for name, data in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return root


def problems(*mods):
    """Why these mods cannot be loaded."""
    with pytest.raises(ContentError) as refusal:
        load_content(mods)
    return refusal.value.problems


def completeness_problems(*mods):
    """Why these mods, which can be played with, do not pass `koax check`."""
    load_content(mods)
    with pytest.raises(ContentError) as refusal:
        check_content([base_mod(), *mods])
    return refusal.value.problems


def where(problem):
    return problem.entry, problem.field


def entry(id, **more):
    return {"id": id, "name": id.title(), **more}


def hero_class(id="imp", **more):
    trunk = {"orange": ["hoard", "melee_die"], "red": ["ranged_die", "free_action", "tough"]}
    branches = [entry(branch) for branch in ("left", "middle", "right")]
    return entry(id, health=30, deck=["fireball"] * 4, branches=branches, **trunk) | more


def fate_skill(id, *needs, **more):
    return entry(id, hero_class="imp", branch="left", needs=needs) | more


def map_event(id, *outcomes, **more):
    choices = [{"text": "Do it", "result": "Done.", "outcomes": outcomes}]
    return entry(id, text="Something happens.", choices=choices, **more)


def write_zip(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data if isinstance(data, bytes) else json.dumps(data))
    return path
