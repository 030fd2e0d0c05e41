import pytest
from msgspec import inspect

from koax.content import ContentError, base_mod, check_content
from koax.content.checks.achievements import KINDS_NAMED
from koax.content.type_info import shape_of, split_metadata
from koax.core.message_types import EVENTS
from tests.content.modding import EMBER, completeness_problems, entry, mod, where


def feat(on, fact, word):
    needs = [{"fact": fact, "is": word}]
    return mod(cards=[EMBER], achievements=[entry("feat", text="Do it.", on=on, needs=needs)])


@pytest.mark.parametrize(
    ("on", "fact", "word", "meant"),
    [
        ("Reacted", "event.reaction", "crak", "crack"),
        ("CardPlayed", "event.card", "ember_spat", "ember_spit"),
        ("AuraChanged", "event.aura", "Fire", "fire"),
        ("Died", "event.killer", "hero", "heroes"),
        ("HeroRankChanged", "event.rank", "read", "red"),
        ("Clashed", "event.ruling", "tied", "tie"),
        ("Damaged", "event.origin", "fist", "fists"),
    ],
)
def test_a_word_that_a_fact_never_has_is_named_with_the_nearest(on, fact, word, meant):
    (problem,) = completeness_problems(feat(on, fact, word))
    assert (where(problem), problem.suggestion) == (("achievements.feat", "needs[0].is"), meant)
    check_content([base_mod(), feat(on, fact, meant)])


@pytest.mark.parametrize(
    ("on", "fact", "word", "advice"),
    [
        ("BattleFinished", "event.won", "true", "without quotes"),
        ("Damaged", "event.amount", "40", "`least` and `most`"),
        ("Damaged", "lifetime.kills", True, "`least` and `most`"),
        ("Reacted", "event.reaction", True, "is never"),
    ],
)
def test_a_value_of_the_wrong_sort_is_refused(on, fact, word, advice):
    (problem,) = completeness_problems(feat(on, fact, word))
    assert advice in problem.message


@pytest.mark.parametrize(
    ("on", "fact", "word"),
    [("HeroRenamed", "event.name", "Nobody"), ("CardUpgraded", "event.card", "ember_spit+d")],
)
def test_any_name_and_an_upgraded_card_can_be_asked_for(on, fact, word):
    assert "feat" in check_content([base_mod(), feat(on, fact, word)]).achievements


def test_every_text_of_an_event_but_a_heros_name_is_known_to_hold_ids():
    fields = [field for event in EVENTS for field in shape_of(event).fields]
    texts = {
        each.name for each in fields if isinstance(split_metadata(each.type)[0], inspect.StrType)
    }
    assert texts - set(KINDS_NAMED) == {"name", "mechanic"}


@pytest.mark.parametrize(
    ("on", "fact"),
    [
        ("MechanicBroken", "event.mechanic"),
        ("MechanicAdvanced", "event.deed"),
        ("Sank", "event.hazard"),
        ("GoalEnded", "event.goal"),
    ],
)
def test_the_words_of_mechanics_hazards_and_goals_are_checked(on, fact):
    with pytest.raises(ContentError, match='is never "nonsense"'):
        check_content([base_mod(), feat(on, fact, "nonsense")])
