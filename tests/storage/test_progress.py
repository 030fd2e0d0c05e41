"""The ladder and the unlocks of a profile, and the record that is kept of each journey."""

import pytest
from msgspec import UNSET

from koax import Game, JourneyWon, Reacted, Setup
from koax.content import load_content
from koax.core.journey.statistics import Statistics
from koax.core.journey.wipe_and_victory import Wipe
from koax.storage.playthrough import Playthrough
from koax.storage.profile import Profile
from koax.storage.profile_tracker import ProfileTracker
from koax.storage.progress import Progress
from tests.storage.playing import BLESSED, DOOMED, fated, in_phase, mod, play


def tracked(progress, key="game", **setup):
    game = Game.start(progress.content, Setup(**setup))
    tracker = ProfileTracker(progress.profile, game, key, Statistics())
    tracker.begin()
    return tracker


def win(progress, difficulty, wipes=0, **setup):
    tracker = tracked(progress, f"{difficulty} {wipes}", difficulty=difficulty, **setup)
    tracker.game.journey.wipes = wipes
    tracker.follow([JourneyWon("home")], None, 0)
    opened = progress.difficulty_opened_in(tracker.key)
    return opened and opened.id


@pytest.fixture
def progress():
    return Progress(Profile(), load_content())


def hardest(progress):
    return progress.difficulties[-1].id


def test_a_new_profile_starts_gently_with_the_first_bosses_and_may_choose_the_standard(progress):
    setup = progress.setup(Setup())
    assert (setup.difficulty, setup.bosses, hardest(progress)) == ("gentle", (), "standard")
    assert setup.locked == tuple(progress.content.unlocks)
    tracked(progress, difficulty="standard")
    setup = progress.setup(Setup())
    assert setup.difficulty == "standard" and setup.bosses


def test_a_boss_that_is_open_and_new_comes_before_those_already_met(progress):
    tracked(progress)
    content, profile = progress.content, progress.profile
    profile.achievements = dict.fromkeys(content.achievements)
    *known, new = content.crossing[0].bosses
    profile.met.encounters += known

    def drawn():
        setups = (progress.setup(Setup(str(seed))) for seed in range(12))
        return {Game.start(content, setup).journey.boss_id for setup in setups}

    assert drawn() == {new}
    profile.met.encounters.append(new)
    assert drawn() == {*known, new}


def test_journeys_are_introductory_until_every_kind_of_fight_has_been_met(progress):
    for kind in ("duel", "skirmish", "hunt"):
        assert progress.setup(Setup()).introductory
        tracked(progress, kind, fight=kind)
    assert not progress.setup(Setup()).introductory


def test_only_a_win_with_no_wipe_at_the_hardest_difficulty_opens_the_next(progress):
    assert (win(progress, "gentle"), progress.usual_difficulty.id) == (None, "standard")
    assert (win(progress, "standard", wipes=1), hardest(progress)) == (None, "standard")
    assert (win(progress, "standard"), progress.usual_difficulty.id) == ("hard_1", "hard_1")
    assert (win(progress, "gentle"), hardest(progress)) == (None, "hard_1")


def test_a_win_far_above_what_is_open_climbs_one_step(progress):
    assert win(progress, "hard_9", keeps_skills=False) == hardest(progress) == "hard_1"
    assert progress.usual_difficulty.id == "gentle", "a daily or online journey is not its first"


def test_the_top_of_the_ladder_opens_nothing_more(progress):
    progress.profile.hardest_won = 9
    assert (win(progress, "hard_10"), hardest(progress)) == (None, "hard_10")
    assert progress.has_won(progress.content.ladder[-1])


def test_the_option_opens_everything_and_changes_nothing_in_the_profile(progress):
    opened = progress._replace(everything_open=True)
    setup = opened.setup(Setup())
    assert (setup.locked, setup.bosses, hardest(opened)) == (UNSET, UNSET, "hard_10")
    assert hardest(progress) == "standard"


def test_a_deed_shows_its_best_try_until_it_opens_its_unlock():
    needs = [{"fact": "event.reaction", "is": "arc"}, {"fact": "event.target", "least": 4}]
    deed = {"id": "far", "name": "Far", "text": "Far.", "on": "Reacted", "needs": needs}
    unlock = {"id": "prize", "name": "Prize", "achievement": "far", "cards": ["trident"]}
    content = load_content([mod("far", achievements=[deed], unlocks=[unlock])])
    progress, prize = Progress(Profile(), content), content.unlocks["prize"]
    tracker = tracked(progress)
    for reaction, target in (("arc", 3), ("arc", 1), ("thaw", 9)):
        tracker.follow([Reacted(reaction, 0, target)], None, 0)
    assert progress.tally(progress.deed(prize)) == (3, 4) and prize in progress.nearest()[:2]
    tracker.follow([Reacted("arc", 0, 4)], None, 0)
    assert prize not in progress.locked
    assert (progress.unlocked_in("game"), progress.unlocked_in("another")) == ([prize], [])


def test_the_nearest_deeds_each_count_something_else(progress):
    progress.profile.lifetime.kills = 240
    nearest = [each.achievement for each in progress.nearest()]
    assert nearest[:2] == ["out_of_the_pan", "full_house"] and "overcrowding" not in nearest


def test_a_mods_card_is_open_though_the_game_locks_one_with_the_same_id():
    own = {"id": "sisyphus_boulder", "name": "My Boulder", "die": "d6"}
    for mods, is_locked in (([], True), ([mod("mine", cards=[own])], False)):
        progress = Progress(Profile(), load_content(mods))
        game = Game.start(progress.content, progress.setup(Setup()))
        assert ("sisyphus_boulder" in game.party.locked.cards) == is_locked


def test_the_record_follows_a_journey_through_a_save_and_a_wipe(store, reopen):
    first = fated(store)
    play(first, until=lambda game: game.journey.statistics.fights == 2 and not game.battle)
    store = reopen()
    playthrough = Playthrough.load(store, mods=DOOMED)
    game = playthrough.game
    play(playthrough, until=in_phase(Wipe))
    kinds = [game.journey.layout.nodes[node].kind for node in game.journey.path]
    playthrough.apply(game.legal()[0])
    playthrough.close()

    record = reopen().replays.record(first.key)
    tried, again = record.route.legs
    fights = [fight for stop in tried.stops for fight in stop.fights]
    assert [stop.kind for stop in tried.stops] == kinds and len(again.stops) == 1
    assert [fight.won for fight in fights] == [True] * (len(fights) - 1) + [False]
    assert sum(each.totals.damage_taken for each in fights) == game.journey.statistics.damage_taken
    assert tried.stops[-1].health == 0 < len(fights[-1].dead)
    assert [hero.deck for hero in record.heroes] == [hero.deck for hero in game.party.heroes]


def test_a_single_fight_has_no_record(store):
    playthrough = Playthrough.start(store, Setup("reeds", fight="duel"), BLESSED)
    play(playthrough, until=lambda game: game.over)
    assert store.replays.ids() == [playthrough.key] and not store.replays.record(playthrough.key)
