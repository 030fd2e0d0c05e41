"""Whatever is done to content, it is refused with its problems, or else it can be played."""

import json
import random

import pytest
from msgspec import inspect, to_builtins

import koax
from koax.bots import make_bot
from koax.content import ContentError, Mod, base_mod, check_content, load_content, read_mod
from koax.content.installed_mods import installed_mods
from koax.content.type_info import shape_of, split_metadata
from koax.core.content_kinds import KINDS
from koax.core.rules.stat_sheet import MAX_COUNT
from koax.text.cards import describe_card
from koax.text.map_events import describe_choice
from koax.text.powers import describe_power
from tests.content.modding import EXAMPLE, hero_class, mod, write_zip

ODD_VALUES = [None, True, -1, 2**70, 0.5, float("nan"), "", " ", "\0", "+", "frog", [], [[]], {}]
MOST_STEPS = 60_000


def damaged_bytes(rng, data):
    start = rng.randrange(len(data))
    noise = rng.choice([b"", rng.randbytes(3), b'"', b"}", b"\\u", data[:start][-40:]])
    return data[:start] + noise + data[start + rng.choice([0, 1, 30, len(data)]) :]


def slots(value):
    """Every container in a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def damaged_values(rng, data):
    document = json.loads(data)
    places = list(slots(document))
    (container, key), (other, other_key) = rng.choice(places), rng.choice(places)
    if rng.random() < 0.2:
        del container[key]
    else:
        container[key] = rng.choice([rng.choice(ODD_VALUES), to_builtins(other[other_key])])
    return json.dumps(document).encode()


@pytest.mark.parametrize("cases", [25, pytest.param(600, marks=pytest.mark.long)])
def test_a_damaged_file_is_read_or_refused_with_problems(cases):
    files = sorted((base_mod().files | read_mod(EXAMPLE).files).items())
    refused = 0
    for seed in range(cases):
        rng = random.Random(seed)
        path, data = rng.choice(files)
        damage = damaged_values if path.endswith(".json") and seed % 3 else damaged_bytes
        try:
            check_content([base_mod(), Mod("damaged", {path: damage(rng, data)})])
        except ContentError as error:
            assert error.problems and str(error).encode(), seed
            refused += 1
    assert cases // 2 < refused < cases


SHARED = {
    "mod.json": {"id": "shared", "version": "1.0", "requires": ["other"], "replaces": ["Old"]},
    "patches.json": {
        "cards": [{"patch": "fireball", "stronger": {"value": 1}, "append": {"effects": []}}],
        "equipment": [{"patch": "frying_pan", "weapon": {"value": 3}, "price": None}],
        "tuning": [{"patch": "rules", "boss": {"coins": 5}}],
    },
}


@pytest.mark.parametrize("cases", [30, pytest.param(900, marks=pytest.mark.long)])
def test_a_damaged_zip_manifest_or_patch_is_read_or_refused_with_problems(cases, tmp_path):
    path, refused = tmp_path / "shared.zip", 0
    for seed in range(cases):
        rng = random.Random(seed)
        files = {name: json.dumps(document).encode() for name, document in SHARED.items()}
        if name := [None, *files][seed % 3]:
            files[name] = rng.choice([damaged_values, damaged_bytes])(rng, files[name])
        data = bytearray(write_zip(path, files).read_bytes())
        if not name:
            data[rng.randrange(len(data))] = rng.randrange(256)
            path.write_bytes(rng.choice([data, data, damaged_bytes(rng, data)]))
        assert installed_mods(tmp_path)[0].mod.name
        try:
            load_content([path, mod("other")])
        except ContentError as error:
            assert error.problems and str(error).encode(), seed
            refused += 1
    assert cases // 3 < refused < cases


def invent(rng, marked, content):
    """A value that fits its type, and is often at the edge of what the type allows."""
    shape, marks = split_metadata(marked)
    if "names" in marks:
        return rng.choice(list(content.entries[marks["names"]]))
    match shape:
        case inspect.IntType():
            modest = min(max(rng.randint(-3, 30), shape.ge), shape.le)
            return rng.choice([shape.ge, shape.le, modest, modest])
        case inspect.LiteralType():
            return rng.choice(shape.values)
        case inspect.UnionType():
            return invent(rng, rng.choice(shape.types), content)
        case inspect.VarTupleType():
            length = min(rng.randint(shape.min_length or 0, 4), shape.max_length)
            return [invent(rng, shape.item_type, content) for _ in range(length)]
        case inspect.TupleType():
            return [invent(rng, each, content) for each in shape.item_types]
        case inspect.StructType():
            fields = [each for each in shape.fields if each.required or rng.random() < 0.25]
            tag = {shape.tag_field: shape.tag} if shape.tag else {}
            return tag | {each.encode_name: invent(rng, each.type, content) for each in fields}
    return {inspect.BoolType: rng.random() < 0.5, inspect.StrType: "word"}.get(type(shape))


def mutant(rng, content):
    """A mod that changes one field in each of many entries, less the changes that are refused."""
    changed = {kind: {} for kind in KINDS}
    for kind, entries in content.entries.items():
        shapes = getattr(shape_of(KINDS[kind]), "types", [shape_of(KINDS[kind])])
        for entry in entries.values():
            if rng.random() < 0.5:
                shape = next(each for each in shapes if each.cls is type(entry))
                field = rng.choice([each for each in shape.fields if each.name != "id"])
                change = {field.encode_name: invent(rng, field.type, content)}
                changed[kind][entry.id] = to_builtins(entry) | change
    while True:
        candidate = mod(**{kind: list(entries.values()) for kind, entries in changed.items()})
        try:
            load_content([candidate])
        except ContentError as error:
            changes = sum(map(len, changed.values()))
            for problem in error.problems:
                kind, _, id = problem.entry.partition(".")
                if problem.file.startswith("base/"):  # Spoiled by a change to another entry.
                    changed["classes"] = changed["events"] = changed["skills"] = {}
                changed[kind].pop(id, None)
            assert sum(map(len, changed.values())) < changes, "no change takes the blame"
        else:
            return candidate


def put_into_words(content):
    choices = (choice for map_event in content.events.values() for choice in map_event.choices)
    texts = [
        *(describe_card(content, card) for card in content.card_forms.values()),
        *(describe_power(content, power) for power in content.powers.values()),
        *(describe_choice(content, choice) for choice in choices),
    ]
    assert [text for text in texts if "{" in text or "None" in text] == []


def play_out(game, seed):
    bot, rng = make_bot("random", str(seed)), random.Random(seed)
    for _ in range(MOST_STEPS):
        if game.over or game.wipes:
            return
        game.apply(bot.choose(game) if rng.random() < 0.9 else rng.choice(game.legal()))
    raise AssertionError(f"mutant {seed} has not ended")


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.long) for n in range(3, 150))]
)
def test_changed_content_that_loads_can_be_played_and_saved(seed):
    rng = random.Random(seed)
    mods = [mutant(rng, load_content())]
    content = load_content(mods)
    assert content.entries != load_content().entries
    put_into_words(content)
    heroes = rng.sample(list(content.classes), 3)
    games = [koax.new_journey(str(seed), heroes=heroes, mods=mods)]
    for kind in ("duel", "skirmish", "hunt"):
        fight = rng.choice([each.id for each in content.encounters.values() if each.kind == kind])
        oaths = rng.sample(list(content.oaths), 1)
        games.append(koax.new_fight(fight, str(seed), heroes=heroes, mods=mods, oaths=oaths))
    for game in games:
        play_out(game, seed)
        assert koax.loads(koax.dumps(game), mods=mods).checksum() == game.checksum()


@pytest.mark.parametrize("figure", ["move", "actions", "free_actions", "melee_dice", "ranged_dice"])
def test_no_pile_of_modifiers_makes_a_turn_take_for_ever(figure):
    pile = [{"figure": figure, "add": 1000, "percent": 1000}] * 16
    game = koax.new_fight(
        "skirmish", heroes=["imp"], mods=[mod(classes=[hero_class(modifiers=pile)])]
    )
    assert getattr(game.party.heroes[0].sheet, figure) == MAX_COUNT
    play_out(game, seed=0)
