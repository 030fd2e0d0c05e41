"""What the fights show of a build: stacks, a card's present bonus, and each link of a chain."""

from fractions import Fraction

import pytest

from koax import Game, HeroSetup, PlayCard, Setup
from koax.client.screens.duel.scene import DuelScene
from koax.client.views.battle_view import BattleView
from koax.client.views.fighters import badges
from koax.core.preview.rolls import MOST_CHANCES, explore, total_ways
from koax.core.rules.statuses import inflict, stun
from tests.client.fights import starter
from tests.client.promises.evidence import written
from tests.support import card, enemy, hero_class, modifier, small_content, trigger

TIMES = "\N{MULTIPLICATION SIGN}"
SHIELD = {"do": "shield", "amount": 1}


def built_duel():
    """The foe is stunned, so the first card lands."""
    per_zeal = modifier("damage", add=3, per={"count": "stacks", "status": "zeal"})
    content = small_content(
        statuses=[{"id": "zeal", "max_stacks": 5}, {"id": "itch", "harmful": True}],
        cards=[card("finale", once=True, **per_zeal)],
        classes=[
            hero_class(
                "frog",
                deck=["finale", "neutral", "fire", "water"],
                **trigger("play", {"do": "inflict", "status": "zeal", "to": "self", "stacks": 2}),
            )
        ],
        relics=[
            {"id": "gall", **modifier("damage", multiply=200, when={"status": "zeal"})},
            {"id": "idle", **modifier("damage", multiply=900, when={"other_status": "itch"})},
            {"id": "bell", **trigger("hit", SHIELD)},
        ],
        enemies=[enemy("dummy", 500)],
    )
    fight = next(id for id, each in content.encounters.items() if each.kind == "duel")
    game = Game.start(
        content, Setup("1", (HeroSetup("frog"),), fight, relics=("gall", "idle", "bell"))
    )
    stun(game.battle, game.battle.champion, game.battle.enemy, 30)
    return game


@pytest.fixture
def player(launch):
    return starter(launch, DuelScene, "duel")(built_duel())


def test_a_card_counts_the_stacks_that_playing_it_gives_and_is_then_spent(player):
    assert f"+6 {TIMES}2" in player.texts()
    player.choose("card:0")
    assert "Spent" in player.texts()
    assert player.widget("card:0").disabled == "Spent: it can be played once a fight."
    assert player.faults() == []


def test_each_link_is_named_in_order_on_a_climbing_note(player):
    scene, heard = player.scene, []
    player.app.audio.play = heard.append
    scene.send(PlayCard(0))
    while "link_3" not in heard and scene.timeline.busy:
        player.step(0.05)
    assert [(each.figure, each.origin) for each in scene.feedback.chain.links] == [
        ("+6", "finale"),
        (f"{TIMES}2", "gall"),
        ("", "bell"),
    ]
    assert {"+6 Finale", f"{TIMES}2 Gall", "Bell"} <= set(player.texts())
    links = [each for each in heard if each.startswith(("link", "big"))]
    assert links == ["link_1", "link_2", "big_hit", "link_3"]


def test_a_skipped_chain_is_silent_and_leaves_its_reasons_in_the_log(player):
    heard = []
    player.scene.send(PlayCard(0))
    player.app.audio.play = heard.append
    player.scene.timeline.skip()
    assert heard == []
    assert f"+6 Finale, {TIMES}2 Gall" in "\n".join(map(written, player.scene.animator.log))


def test_each_relic_explains_itself(player):
    assert player.widget("relic:gall").tip.title == "Gall"


def test_the_class_status_comes_first_has_no_timer_and_pops_when_it_changes():
    battle = built_duel().battle
    hero, view = battle.champion, BattleView(battle, lambda fighter: 100)

    def first():
        badge = badges(view, view[hero.id])[0]
        return badge.key, badge.stacks, badge.amount, badge.pop > 0

    inflict(battle, hero, hero, "itch", 80)
    view.sync(battle)
    assert first() == ("status:zeal", 0, "", False)
    inflict(battle, hero, hero, "zeal", None, 3)
    view.apply(battle.events[-1])
    assert first() == ("status:zeal", 3, "", True)
    view.update(1)
    assert first() == ("status:zeal", 3, "", False)


def test_a_preview_plays_each_chance_both_ways_with_its_true_weight():
    outcomes = explore(lambda dice: [dice.chance(30) and dice.chance(50), dice.roll(4) == 4])
    both = [each for each in outcomes if each.events == (True, True)]
    assert Fraction(total_ways(both), total_ways(outcomes)) == Fraction(15, 400)


def test_very_many_chances_still_give_the_best_and_the_worst():
    outcomes = explore(lambda dice: [sum(dice.chance(50) for _ in range(40))])
    assert len(outcomes) == 2**MOST_CHANCES
    assert {(0,), (40,)} <= {each.events for each in outcomes}
