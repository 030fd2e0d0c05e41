import json

import pytest
from msgspec import inspect

from koax.content import Mod
from koax.content.problems import MAX_PROBLEMS
from koax.content.raw_content import MAX_ENTRIES
from koax.core.content_kinds import KINDS
from tests.content.modding import EMBER, entry, mod, problems, raw_mod, where


def test_every_error_is_listed_with_its_place_and_the_nearest_name():
    bad = {
        "element": "fier",
        "value": -1,
        "cooldwn": 2,
        "effects": [{"do": "sheild"}, {"do": "inflict", "status": "posion"}, {"do": "push"}],
    }
    files = {
        "a.json": json.dumps({"cards": [EMBER | bad, {"name": "Nameless", "die": "d4"}]}),
        "b.json": '{\n  "cards": [}',
        "c.json": json.dumps({"enemys": []}),
    }
    found = problems(Mod("typos", {name: text.encode() for name, text in files.items()}))
    assert {(each.file, *where(each), each.suggestion) for each in found} == {
        ("typos/a.json", "cards.ember_spit", "element", "fire"),
        ("typos/a.json", "cards.ember_spit", "value", None),
        ("typos/a.json", "cards.ember_spit", "cooldwn", "cooldown"),
        ("typos/a.json", "cards.ember_spit", "effects[0].do", "shield"),
        ("typos/a.json", "cards.ember_spit", "effects[1].status", "poison"),
        ("typos/a.json", "cards.ember_spit", "effects[2].cells", None),
        ("typos/a.json", "cards[1]", "id", None),
        ("typos/b.json", "", "", None),
        ("typos/c.json", "", "enemys", "enemies"),
    }


def test_a_problem_reads_as_one_line():
    (problem,) = problems(mod(cards=[EMBER | {"element": "fier"}]))
    assert str(problem) == (
        'extra.json: cards.ember_spit: element: there is no "fier" in "elements"'
        ' (did you mean "fire"?)'
    )


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ('{\r\n "cards": [\r\n  {"id" "x"}]}', 3, 9, "Expecting ':'"),
        ('{"cards": [] // none yet\n}', 1, 14, "comments"),
        ("{'cards': []}", 1, 2, "double quotes"),
        ("```json\n{}\n```", 1, 1, "no part of it"),
        ("", 1, 1, "empty"),
    ],
)
def test_bad_syntax_has_a_line_and_a_column(text, line, column, cause):
    (problem,) = problems(raw_mod(text))
    assert (problem.line, problem.column) == (line, column)
    assert cause in problem.message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{"cards": [],}', "comma"),
        ('{"cards": [{"name": "Tição"}]}'.encode("cp1252"), "saved as UTF-8"),
        ("[]", "must be an object"),
        ('{"cards": {}}', "must be a list"),
        ('{"cards": [7]}', "must be an object, not 7"),
        ('{"cards": [], "cards": []}', "repeated"),
        ('{"cards": ' + "[" * 32 + "]" * 32 + "}", "nest more than 32"),
        ("[" * 100_000, "nest more than 32"),
        ('{"cards": ' + "9" * 5_000 + "}", "thousands of digits"),
        (" " * 5_000_001, "larger than 5 MB"),
        (json.dumps({"cards": [0] * (MAX_ENTRIES + 1)}), f"at most {MAX_ENTRIES}"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    (problem,) = problems(raw_mod(data))
    assert problem.file == "extra.json"
    assert cause in problem.message


@pytest.mark.parametrize(
    ("written", "field", "cause"),
    [
        ('"mana": NaN', "mana", "not NaN"),
        ('"mana": -Infinity', "mana", "not -Infinity"),
        ('"mana": 1e999', "mana", "not Infinity"),
        ('"mana": 1.5', "mana", "a whole number from 0 to 20"),
        ('"mana": 21', "mana", "from 0 to 20, not 21"),
        ('"mana": true', "mana", "not true"),
        ('"mana": null', "mana", "not null"),
        ('"reward": 1', "reward", "true or false"),
        ('"reach": []', "reach", '"melee" or a whole number'),
        ('"value": 4', "value", "repeated"),
        ('"Value": 4', "value", "repeated"),
        ('"stronger": {"area": 1, "area": 2}', "stronger.area", "repeated"),
        ('"different": [{}]', "different", "exactly 2"),
        ('"effects": [{}]', "effects[0].do", "is missing"),
        ('"flavour": "\\u0000"', "flavour", "U+0000"),
        ('"flavour": "\\ud800"', "flavour", "U+D800"),
        (f'"flavour": "{"x" * 601}"', "flavour", "at most 600"),
        ('"replaces": ["two words"]', "replaces[0]", "must be an id"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_value_is_refused_with_its_field(written, field, cause):
    (problem,) = problems(raw_mod(f'{{"cards": [{json.dumps(EMBER)[:-1]}, {written}}}]}}'))
    assert where(problem) == ("cards.ember_spit", field)
    assert cause in problem.message


def test_a_rule_of_a_type_is_reported_where_it_is_broken():
    modifiers = [{"figure": "speed"}, {"figure": "speed", "when": {"shielded": True}}]
    (problem,) = problems(mod(statuses=[entry("odd", modifiers=modifiers)]))
    assert where(problem) == ("statuses.odd", "modifiers[1]")


def test_an_upgraded_form_must_be_one_that_upgrades_make():
    (problem,) = problems(mod(enemies=[entry("imp", health=5, cards=["fireball+sss"])]))
    assert problem.suggestion == "fireball+ss"


@pytest.mark.parametrize(
    "cards", [json.dumps({"cards": [EMBER | {"die": 6}]}), json.dumps({"cards": [EMBER]})[:-1]]
)
def test_naming_a_broken_entry_is_not_a_second_error(cards):
    imp = mod("imp", enemies=[entry("imp", health=5, cards=["ember_spit"])])
    assert [each.file for each in problems(raw_mod(cards), imp)] == ["extra.json"]


def test_the_list_of_problems_has_an_end():
    found = problems(mod(cards=[EMBER | {f"field_{number}": 0 for number in range(50_000)}]))
    assert len(found) == MAX_PROBLEMS + 1
    assert "stopped after" in found[-1].message


def test_what_a_terminal_would_obey_is_spelled_out():
    (problem,) = problems(mod(cards=[EMBER | {"\x1b[2j\nx": 1}]))
    assert r"\x1b[2j\nx" in str(problem)


def unbounded(shape, path):
    match shape:
        case inspect.Metadata() if "names" not in (shape.extra or {}):
            yield from unbounded(shape.type, path)
        case inspect.StructType():
            for field in shape.fields:
                yield from unbounded(field.type, f"{shape.cls.__name__}.{field.name}")
        case inspect.UnionType(types=members) | inspect.TupleType(item_types=members):
            for member in members:
                yield from unbounded(member, path)
        case inspect.VarTupleType() if shape.max_length:
            yield from unbounded(shape.item_type, path)
        case inspect.IntType() if None not in (shape.ge, shape.le):
            pass
        case inspect.StrType() if shape.max_length or shape.pattern:
            pass
        case inspect.Metadata() | inspect.LiteralType() | inspect.BoolType() | inspect.NoneType():
            pass
        case _:
            yield path


@pytest.mark.parametrize("kind", KINDS)
def test_every_count_and_figure_has_a_bound(kind):
    assert list(unbounded(inspect.type_info(KINDS[kind]), kind)) == []
