import pytest

from koax.content import base_mod, build_content
from koax.core.game import Game
from koax.core.journey.fighting import Fighting
from koax.core.setup import HeroSetup, Setup
from koax.story.memory import StoryMemory
from koax.story.narrator import Narrator
from koax.story.picking import due_chapter
from tests.content.modding import mod

BOSS = "king_stork"


def content_with(*lines):
    """The game, with these lines and none of its own."""
    entries = [{"id": f"line_{index}", **each} for index, each in enumerate(lines)]
    content = build_content([base_mod(), mod(lines=entries)])
    own = {name: each for name, each in content.lines.items() if name.startswith("line_")}
    return type(content)({**content.entries, "lines": own})


def begin(content, memory, journey=1, heroes=None):
    game = Game.start(content, Setup("reeds", heroes))
    return game, Narrator(game, memory, journey, lambda: None)


def step(game, narrator, command):
    battle = game.battle
    narrator.follow(game.apply(command), battle)


def meet_boss(game, narrator, *, doomed):
    for hero in game.party.heroes if doomed else ():
        hero.health, hero.wounds = 1, 1
    game.journey.move_on(Fighting(BOSS))
    narrator.follow([], None)


def lose(game, narrator):
    """By only ever guarding, or by whatever else is offered last."""
    while game.battle:
        step(game, narrator, game.legal()[-1])


def test_charon_is_silent_rather_than_repeat_himself():
    content, memory = (
        content_with({"by": "charon", "on": "jetty", "say": ["A.", "B."]}),
        StoryMemory(),
    )
    said = [begin(content, memory, journey)[1].greeting() for journey in range(1, 7)]
    assert sorted(said[:2]) == ["A.", "B."]
    assert said[2:] == ["", "", *said[:2]]


def test_a_line_for_once_comes_first_and_never_again():
    content = content_with(
        {"by": "charon", "on": "jetty", "when": {"map": "acheron"}, "say": ["Again."]},
        {"by": "charon", "on": "jetty", "once": True, "say": ["New here?"]},
    )
    memory = StoryMemory()
    said = [begin(content, memory, journey)[1].greeting() for journey in (1, 10, 10)]
    assert said == ["New here?", "Again.", ""]


@pytest.mark.parametrize(("friend", "heard"), [("bard", ["Hello.", "Hello..."]), ("mage", [])])
def test_an_exchange_needs_both_heroes(friend, heard):
    exchange = {"text": "Hello.", "reply_by": "bard", "reply": "Hello..."}
    content = content_with({"by": "frog", "on": "set_out", "say": [exchange]})
    _, narrator = begin(content, StoryMemory(), heroes=(HeroSetup("frog"), HeroSetup(friend)))
    narrator.remark()
    assert [each.text for each in narrator.unread] == heard


def test_the_heroes_make_one_remark_at_a_stop():
    content = content_with({"by": "frog", "on": "set_out", "say": ["One.", "Two."]})
    _, narrator = begin(content, StoryMemory())
    narrator.remark()
    narrator.remark()
    assert len(narrator.unread) == 1


def test_a_boss_remembers_the_last_meeting_and_charon_knows_how_it_ended():
    entrance = {"by": BOSS, "on": "boss_entrance"}
    content = content_with(
        entrance | {"when": {"last_meeting": "never"}, "say": ["Who are you?"]},
        entrance | {"when": {"last_meeting": "party_lost"}, "say": ["Seconds!"]},
        {"by": BOSS, "on": "boss_victory", "say": ["Delicious."]},
        {"by": "charon", "on": "after_death", "when": {"cause": "river"}, "say": ["Drowned."]},
        {
            "by": "charon",
            "on": "after_death",
            "when": {"wiped": True},
            "say": ["{hero}? {killer}."],
        },
    )
    memory, alone = StoryMemory(), (HeroSetup("frog", "{killer}"),)
    game, narrator = begin(content, memory, heroes=alone)
    meet_boss(game, narrator, doomed=True)
    assert narrator.boss_line("boss_entrance")[0][1:] == ("King Stork", "Who are you?")
    lose(game, narrator)
    narrator.remark()
    assert [each.text for each in narrator.unread] == ["Delicious."]

    game, narrator = begin(content, memory, journey=2)
    assert narrator.greeting() == "{killer}? King Stork."
    meet_boss(game, narrator, doomed=False)
    assert narrator.boss_line("boss_entrance")[0].text == "Seconds!"


def test_the_ending_waits_for_the_chapters_before_it_and_for_a_victory():
    content, memory = build_content([base_mod()]), StoryMemory()
    assert due_chapter(content, memory, 9, ["victory"]) is None
    memory.told = {"prologue": 1}
    assert due_chapter(content, memory, 1, ["victory"]).id == "empty_handed"
    memory.told |= {"the_ledger": 1, "the_restless": 2, "the_scales": 3, "the_reeds": 4}
    assert due_chapter(content, memory, 5, ["new_map", "after_wipe"]) is None
    assert due_chapter(content, memory, 4, ["victory"]).id == "the_answer"
    memory.told["the_answer"] = 4
    assert due_chapter(content, memory, 5, ["victory"]) is None
