"""What the game's own lines and chapters come to, over real journeys."""

import pytest

from koax.bots import make_bot
from koax.content import load_content
from koax.core.game import Game
from koax.core.journey.story_definitions import CHARON
from tests.story.careers import Career

OTHERS = ("archer", "bard", "witch")


def career_of(journeys, name="career", heroes=None):
    career = Career(load_content())
    for number in range(journeys):
        career.play(f"{name} {number}", heroes)
    return career


def repeats(career):
    last, found = {}, []
    for journey, speaker, text in career.heard:
        if text and journey - last.get((speaker, text), -9) <= 3:
            found.append((journey, text))
        last[speaker, text] = journey
    return found


@pytest.fixture(scope="module")
def career():
    return career_of(5)


def test_no_line_repeats_within_three_journeys(career):
    assert len(career.heard) > 60
    assert repeats(career) == []


def test_the_story_moves_on_by_a_chapter_a_journey(career):
    middle = ["the_ledger", "the_restless", "the_scales", "the_reeds"]
    assert career.chapters[0] == (1, "prologue")
    assert [each for each in career.chapters if each[1] in middle] == list(enumerate(middle, 1))


def test_a_journey_is_the_same_with_nobody_listening(career):
    heard = career.games[0]
    game, bot = Game.start(heard.content, heard.setup), make_bot("greedy", heard.setup.seed)
    while not game.over and game.wipes < 2:
        game.apply(bot.choose(game))
    assert game.checksum() == heard.checksum()


@pytest.mark.long
@pytest.mark.parametrize("heroes", [None, OTHERS])
def test_everyone_still_has_something_to_say_late_in_a_career(heroes):
    career = career_of(20, "long", heroes)
    late = [each for each in career.heard if each.journey > 12]
    charon = [each.text for each in late if each.speaker == CHARON]
    assert repeats(career) == []
    assert charon.count("") < len(charon) / 5
    for hero in heroes or career.content.tuning.default_party:
        assert sum(each.speaker == hero for each in late) >= 16
    assert "the_answer" in career.memory.told
