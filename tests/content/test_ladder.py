"""What the game's own ladder and unlocks promise."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

from koax.content import build_content, load_content
from koax.storage.replay import Replay

CONTENT = load_content()
LOCKED = [entry for unlock in CONTENT.unlocks.values() for entry in unlock.entries]


def test_each_of_ten_harder_steps_adds_a_rule_and_allows_only_a_few_kept_skills():
    assert [each.step for each in CONTENT.ladder] == list(range(-1, 11))
    gentle, *rules = (CONTENT.difficulty_rules(each.id) for each in CONTENT.ladder)
    assert gentle.kept_skills is rules[0].kept_skills is None
    for easier, harder in pairwise(rules):
        assert {*easier.oaths} < {*harder.oaths} and 1 <= harder.kept_skills <= 4
    assert not any(CONTENT.oaths[oath].optional for oath in gentle.oaths + rules[-1].oaths)


def test_nothing_of_the_first_release_is_locked_and_nothing_twice():
    replay = Replay.read(Path(__file__).parents[1] / "samples" / "v1" / "journey.koax")
    released = build_content([next(iter(replay.contents.values()))[0].unpacked()])
    assert [(kind, name) for kind, name in LOCKED if name in released.entries[kind]] == []
    assert max(Counter(LOCKED).values()) == 1


def test_every_unlock_opens_something_that_can_then_be_drawn():
    assert all(unlock.entries for unlock in CONTENT.unlocks.values())
    for kind, name in LOCKED:
        is_boss = kind == "encounters"
        assert name in CONTENT.boss_ids if is_boss else CONTENT.entries[kind][name].reward, name


def test_a_new_profile_has_most_of_every_pool():
    pools = {}
    for card in CONTENT.reward_cards:
        for pool in (card.hero_class, card.element, f"{card.rarity} cards"):
            pools.setdefault(pool, []).append(("cards", card.id))
    for relic in CONTENT.relics.values():
        pools.setdefault(f"{relic.rarity} relics", []).append(("relics", relic.id))
    for name, pool in pools.items():
        least = 0.8 if name in CONTENT.classes else 0.5
        assert sum(each not in LOCKED for each in pool) >= least * len(pool), name
