"""An outside bot learns nothing hidden and changes nothing, and its runs can be repeated."""

import msgspec
import pytest

import koax
from koax.bots import make_bot
from koax.bots.loading import BotError, OutsideBot
from koax.bots.view import _second_content
from koax.core.journey.rewards import Find, Reward
from koax.core.skirmish.crates import open_crate
from tests.lab import cheats

DUELS = 25


class Spy:
    """Keeps what it is given."""

    def __init__(self, seed):
        self.seed = seed

    def choose(self, game):
        self.game = game
        return game.legal()[0]


def shown(game, seed=None):
    bot = OutsideBot(Spy, game.setup.seed if seed is None else seed)
    bot.choose(game)
    return bot.bot.game


def share_foreseen(make_bot):
    """Of the turns of some Duels, the share whose picks and rolls the cheat knew beforehand."""
    right = turns = 0
    for number in range(DUELS):
        game = koax.new_fight("corpse_toad", f"seed {number}", heroes="frog")
        bot, guesses = make_bot(game.setup.seed), []
        cheat = getattr(bot, "bot", bot)
        guess = cheat.guess
        cheat.guess = lambda view, guess=guess, kept=guesses: kept.append(guess(view)) or kept[-1]
        while not game.over:
            guesses.clear()
            events = game.apply(bot.choose(game))
            right += any(each.events == events for each in guesses)
            turns += 1
    return right / turns


@pytest.mark.parametrize(
    "cheat",
    [cheats.Peeker, cheats.FromSetupSeed, cheats.FromOwnSeed, cheats.FromEntropy, cheats.FromSave],
)
def test_a_cheat_that_foresees_every_turn_of_the_real_game_foresees_none_through_a_fork(cheat):
    assert share_foreseen(cheat) == 1
    assert share_foreseen(lambda seed: OutsideBot(cheat, seed)) < 0.15


def test_guessing_the_salt_foresees_nothing():
    assert share_foreseen(lambda seed: OutsideBot(cheats.FromSalt, seed)) < 0.15


def test_peeking_wins_hard_duels_only_on_the_real_game():
    def wins(make_bot):
        won = 0
        for seed in map(str, range(DUELS)):
            game, bot = (
                koax.new_fight("corpse_toad", seed, heroes="frog", menace=20),
                make_bot(seed),
            )
            while not game.over:
                game.apply(bot.choose(game))
            won += game.won
        return won

    assert wins(cheats.Peeker) > 2 * wins(lambda seed: OutsideBot(cheats.Peeker, seed))


@pytest.mark.parametrize("fight", ["duel", "skirmish", "hunt", None])
def test_games_that_differ_only_in_their_secrets_look_the_same(fight):
    """So no field, event or stream can give a secret away, whatever a bot does with it."""
    game = koax.new_fight(fight, "one") if fight else koax.new_journey("one")
    other = game.fork("other streams")
    other.setup = msgspec.structs.replace(game.setup, seed="two", entropy=2)
    assert koax.dumps(game) != koax.dumps(other)
    assert koax.dumps(shown(game, "bot")) == koax.dumps(shown(other, "bot"))


def test_no_secret_is_anywhere_in_what_a_bot_is_shown_during_a_journey():
    game, player = koax.new_journey("a secret seed"), make_bot("greedy")
    bot = OutsideBot(Spy, game.setup.seed)
    for _ in range(150):
        secrets = [game.setup.seed, game.journey.entropy]
        if game.battle:
            secrets += [game.battle.setup.entropy, game.battle.dice.state]
        bot.choose(game)
        text = koax.dumps(bot.bot.game).decode() + bot.bot.seed
        assert [each for each in secrets if str(each) in text] == []
        game.apply(player.choose(game))
        if game.wipes:
            break


def share_alike(start, reveal):
    games = [start(str(number)) for number in range(40)]
    assert all(reveal(game.copy()) == reveal(game.copy()) for game in games)
    return sum(reveal(shown(game)) == reveal(game) for game in games) / len(games)


def test_opening_a_crate_on_the_fork_does_not_tell_what_it_holds():
    encounters = koax.new_party().content.encounters.values()
    fight = next(each.id for each in encounters if "C" in "".join(getattr(each, "ground", ())))

    def contents(game):
        skirmish = game.battle
        skirmish.events = []
        open_crate(skirmish, skirmish.heroes[0], skirmish.closed_crates[0])
        return skirmish.events

    assert share_alike(lambda seed: koax.new_fight(fight, seed), contents) < 0.4


def test_travelling_on_the_fork_does_not_tell_which_event_waits_at_a_node():
    def events_ahead(journey, node):
        return [each for each in node.exits if journey.layout.nodes[each].kind == "event"]

    def before_an_event(seed):
        game = koax.new_journey(seed)
        game.apply(koax.Leave())
        nodes = enumerate(game.journey.layout.nodes)
        game.journey.path += (next(at for at, node in nodes if events_ahead(game.journey, node)),)
        return game

    def event(game):
        game.apply(koax.Travel(events_ahead(game.journey, game.journey.node)[0]))
        return game.journey.phase.event

    assert share_alike(before_an_event, event) < 0.4


def test_offers_that_wait_behind_the_present_choice_are_not_shown():
    game = koax.new_journey()
    game.journey.agenda = (
        Find("equipment", "katana"),
        Find("mana_dice", "clay_die"),
        Reward(("fireball",), coins=5),
    )
    assert shown(game).journey.agenda == (Find("equipment", "katana"), Reward((), coins=5))
    assert len(game.journey.agenda) == 3


def test_changing_the_fork_does_nothing_to_the_real_game():
    def steps(choose):
        game = koax.new_journey("reeds")
        while not game.over and not game.wipes and game.journey.path[-1] < 12:
            command = choose(game)
            yield koax.dumps(game)
            game.apply(command)

    honest = list(steps(lambda game: game.legal()[0]))
    try:
        assert list(steps(OutsideBot(cheats.Vandal, "reeds").choose)) == honest
    finally:
        _second_content.cache_clear()


def test_the_forks_board_is_its_own():
    game = koax.new_fight("skirmish")
    board = shown(game).battle.board
    assert board is not game.battle.board
    assert board.tiles == game.battle.board.tiles


def test_a_bot_cannot_give_itself_skills():
    class Heir(Spy):
        def choose(self, game):
            return koax.Inherit((koax.KeptSkill("frog", "hoard"),))

    with pytest.raises(BotError, match="Inherit"):
        OutsideBot(Heir, "").choose(koax.new_journey())


def test_the_same_seed_shows_the_same_forks_and_each_decision_has_new_luck():
    game = koax.new_fight("duel", "reeds")
    bot, checksums = OutsideBot(Spy, "reeds"), []
    for _ in range(2):
        bot.choose(game)
        checksums.append(bot.bot.game.checksum())
    assert shown(game).checksum() == checksums[0] != checksums[1]
