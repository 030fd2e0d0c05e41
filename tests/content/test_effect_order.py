"""What `koax check` says of rules that read a status too early or too late, and what works."""

import json
import re

import pytest
from msgspec.structs import replace

from koax import Guard
from koax.content import base_mod, check_content
from koax.content.loading import notes_of
from koax.core.rules.statuses import inflict
from tests.content.modding import EMBER, ROOT, completeness_problems, entry, map_event, mod, where
from tests.support import card, enemy, small_game

DEBT = entry("debt", max_stacks=12)
GROW = {"do": "inflict", "status": "debt", "to": "self"}
SPEND = {"do": "spend", "status": "debt"}
SHIELD = {"do": "shield", "amount": 1}
PER_STACK = SHIELD | {"per": {"count": "stacks", "status": "debt"}}
PER_SPENT = SHIELD | {"per": {"count": "spent"}}
AT_THREE = {"status": "debt", "stacks": 3}


def notes(**lists):
    return notes_of(check_content([base_mod(), mod(**lists)]))


def from_the_manual(heading):
    page = (ROOT / "docs/modding/powers.md").read_text("utf-8").partition(heading)[2]
    return json.loads(re.search("```json(.*?)```", page, re.DOTALL)[1])["statuses"]


@pytest.mark.parametrize(
    ("effect", "second", "is_noted"),
    [
        (GROW, {"when": AT_THREE}, True),
        (GROW, {"when": {"not": AT_THREE}}, True),
        (GROW, {"on": "enter", "or_on": ["turn_end"], "when": AT_THREE}, True),
        (SHIELD, {"when": {"shielded": True}}, True),
        (GROW, {"on": "turn_start", "when": AT_THREE}, False),
        (GROW | {"to": "enemies"}, {"when": AT_THREE}, False),
        (SHIELD, {"when": AT_THREE}, False),
    ],
)
def test_a_condition_that_misses_what_an_earlier_trigger_does_is_noted(effect, second, is_noted):
    first = {"on": "turn_end", "effects": [effect]}
    found = notes(statuses=[DEBT | {"triggers": [first, first | {"effects": [SPEND]} | second]}])
    assert [*map(where, found)] == [("statuses.debt", "triggers[1].when")] * is_noted


def test_the_manuals_debt_is_collected_on_the_turn_that_it_reaches_three():
    statuses = from_the_manual("### Two triggers")
    assert notes(statuses=statuses) == []
    idle = enemy("dummy", cards=["wait"] * 4)
    game = small_game(
        statuses=statuses,
        cards=[card("wait", "fire", value=0)],
        enemies=[idle],
    )
    frog, seen = game.battle.champion, []
    inflict(game.battle, frog, frog, "debt", None)
    for _turn in range(2):
        events = game.apply(Guard())
        taken = [each.amount for each in events if getattr(each, "origin", "") == "debt"]
        seen.append((frog.stacks("debt"), taken))
    assert seen == [(2, []), (0, [6])]


def test_a_stacking_boon_is_noted_and_the_manuals_way_gives_real_stacks():
    statuses = from_the_manual("### Stacks as a boon")
    boons = [{"do": "boon", "status": name, "fights": 2} for name in ("feasted", "nectar")]
    (note,) = notes(statuses=statuses, events=[map_event("feast", *boons)])
    assert where(note) == ("events.feast", "choices[0].outcomes[1].status")
    game = small_game(statuses=statuses)
    game = game.start(game.content, replace(game.setup, boons=("feasted",)))
    assert game.battle.champion.stacks("nectar") == 3


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"effects": [SPEND, PER_STACK]}, "effects[1].per.count"),
        ({"effects": [SPEND, SHIELD | {"when": AT_THREE}]}, "effects[1].when.status"),
        (
            {"effects": [SPEND], "stronger": {"effects": [PER_STACK]}},
            "stronger.effects[0].per.count",
        ),
        ({"effects": [PER_SPENT, SPEND]}, "effects[0].per.count"),
    ],
)
def test_counting_at_the_wrong_side_of_a_spend_is_a_problem(fields, field):
    (problem,) = completeness_problems(mod(statuses=[DEBT], cards=[EMBER | fields]))
    assert problem.field == field


def test_what_is_spent_or_left_may_be_counted():
    lists = [
        [SPEND, PER_SPENT],
        [PER_STACK, SPEND],
        [SPEND | {"stacks": 1}, PER_STACK],
        [SPEND | {"to": "other"}, PER_STACK],
        [SPEND, GROW, PER_STACK],
    ]
    cards = [EMBER | {"id": f"card_{n}", "effects": each} for n, each in enumerate(lists)]
    assert notes(statuses=[DEBT], cards=cards) == []
