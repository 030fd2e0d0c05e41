"""How the bots read a Duel."""

import pytest
from msgspec.structs import replace

import koax
from koax import ChooseChampion, PlayCard, PlayWithFriend
from koax.bots import make_bot
from koax.content import load_content
from koax.core.journey.content import Content
from tests.core.duel.test_duel_rules import DUEL_TUNING
from tests.support import PLAIN_DECK, enemy, hero_class, small_game

NEUTRAL, FIRE, WATER, PLANT = range(4)
READERS = ["novice", "greedy", "search"]


def choices(bot, game):
    """What it mostly does, since a novice slips."""
    made = [make_bot(bot, salt).choose(game.copy()) for salt in range(5)]
    return max(made, key=made.count)


@pytest.mark.parametrize("bot", READERS)
@pytest.mark.parametrize(("told", "answer"), [("fire", WATER), ("water", PLANT), ("plant", FIRE)])
def test_a_bot_answers_a_tell_and_a_pattern(bot, told, answer):
    tells = [{"sign": each, "before": [each]} for each in PLAIN_DECK]
    telling = small_game(enemies=[enemy("dummy", cards=PLAIN_DECK, tells=tells)])
    telling.battle.tell = PLAIN_DECK.index(told)
    drilled = small_game(enemies=[enemy("dummy", cards=PLAIN_DECK, pattern=[told])])
    assert choices(bot, telling) == choices(bot, drilled) == PlayCard(answer)


@pytest.mark.parametrize("bot", READERS)
def test_no_bot_knows_which_pick_a_tell_favours(bot):
    content = load_content()
    toad = content.enemies["corpse_toad"]
    tells = tuple(replace(each, before=each.before[::-1]) for each in toad.tells)
    enemies = {**content.enemies, toad.id: replace(toad, tells=tells, habits=(1, 1, 1, 1, 1))}
    other = Content({**content.entries, "enemies": enemies})
    game = koax.new_fight(toad.id, "reeds", heroes=["frog"])
    for _ in range(4):
        twin = game.copy()
        twin.content = other
        twin.state.bind(other)
        twin.battle.enemy.sheet = other.sheet(twin.battle.enemy.sheet.ids)
        command = make_bot(bot).choose(game)
        assert make_bot(bot).choose(twin) == command
        game.apply(command)


def test_greedy_sends_in_the_hero_whose_deck_answers_the_enemys():
    classes = [hero_class("frog", deck=["plant"] * 4), hero_class("mage", deck=["water"] * 4)]
    for element, champion in (("fire", 1), ("water", 0)):
        foe = enemy("dummy", cards=[element] * 4)
        game = small_game(heroes=("frog", "mage"), classes=classes, enemies=[foe])
        assert make_bot("greedy").choose(game) == ChooseChampion(champion)


def test_greedy_asks_a_friend_for_the_aura_that_doubles_a_sure_hit():
    classes = [hero_class("frog", deck=["ice"] * 4), hero_class("mage", deck=["fire"] * 4)]
    foe = enemy("dummy", cards=["plant"] * 4, pattern=["plant"])
    game = small_game(heroes=("frog", "mage"), classes=classes, enemies=[foe], tuning=[DUEL_TUNING])
    game.apply(ChooseChampion(0))
    assert make_bot("greedy").choose(game) == PlayWithFriend(0, 1)


@pytest.mark.parametrize(
    ("fight", "card"), [("bronze_bull", "cinder_spit"), ("mourning_owl", "ripple")]
)
def test_a_party_of_the_enemys_own_element_can_win(fight, card):
    heroes = [koax.HeroSetup(each, deck=(card + "+s",) * 4) for each in ("frog", "mage", "warrior")]

    def wins(seed):
        game, bot = koax.new_fight(fight, seed, heroes=heroes), make_bot("greedy")
        while not game.over:
            game.apply(bot.choose(game))
        return game.won

    assert sum(map(wins, "abcdef")) >= 4
