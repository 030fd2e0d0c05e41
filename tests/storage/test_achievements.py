from itertools import product

import pytest

import koax
from koax import HeroSetup
from koax.bots import make_bot
from koax.content import ContentError, load_content
from koax.core.journey.statistics import Statistics
from koax.core.journey.wipe_and_victory import Wipe
from koax.storage.playthrough import Playthrough
from koax.storage.profile_tracker import ProfileTracker
from tests.storage.playing import BLESSED, DOOMED, fate, fated, in_phase, mod, play


def is_over(game):
    return game.over


def feat(on, *needs):
    entry = {"id": "feat", "name": "A Feat", "text": "Do it.", "on": on, "needs": needs}
    return [*BLESSED, mod("feats", achievements=[entry])]


def test_an_achievement_is_announced_once_and_kept(reopen):
    mods = feat(
        "Died", {"fact": "event.fighter", "is": "enemies"}, {"fact": "lifetime.kills", "least": 2}
    )
    announced = []
    for _ in range(3):
        duel = fated(reopen(), mods, fight="duel")
        play(duel, until=is_over)
        announced.append("Achievement: A Feat" in duel.take_notices())
    assert announced == [False, True, False] and "feat" in reopen().profile.achievements


def test_a_skill_kept_from_the_menu_earns_what_one_kept_in_a_game_does(store):
    mods = feat("SkillKept", {"fact": "lifetime.kept_skills", "least": 2})
    for journey, skill in enumerate(("hoard", "sniper")):
        assert "Achievement: A Feat" not in fated(store, mods).take_notices()
        kept = koax.KeptSkill("frog", skill)
        store.profile.offer(str(journey), 0, [kept])
        store.claim(store.profile.waiting[0], kept)
    assert "Achievement: A Feat" in fated(store, mods).take_notices()


def test_what_a_step_brings_is_met_before_that_step_is_judged(store):
    fated(store, feat("BattleStarted", {"fact": "met.enemies", "least": 1}), fight="duel")
    assert "feat" in store.profile.achievements


def test_a_game_that_is_joined_twice_counts_and_earns_its_start_once(store):
    game = koax.new_journey(mods=feat("HeroAdded", {"fact": "lifetime.journeys", "least": 1}))
    play(game, 3)
    for _ in range(2):
        ProfileTracker(store.profile, game, "ROOM", Statistics()).begin()
    assert store.profile.lifetime.journeys == 1 and "feat" in store.profile.achievements


def test_facts_of_a_journey_never_hold_in_a_single_fight(store):
    mods = feat("BattleStarted", {"fact": "journey.wipes", "most": 0})
    fated(store, mods, fight="duel")
    assert "feat" not in store.profile.achievements
    play(fated(store, mods), until=lambda game: game.battle)
    assert "feat" in store.profile.achievements


def test_reloading_does_not_wipe_a_fight_s_slate(store):
    mods = feat("BattlePaused", {"fact": "fight.damage_taken", "most": 0})
    play(
        fated(store, mods), until=lambda game: game.battle and game.journey.statistics.damage_taken
    )
    Playthrough.load(store, mods=mods).apply(koax.Pause())
    assert "feat" not in store.profile.achievements


@pytest.mark.parametrize(
    ("mods", "complaint"),
    [
        (feat("Reactd"), "nearest is `Reacted`"),
        (feat("Reacted", {"fact": "event.reacton", "is": "crack"}), "`event.reaction`"),
        (feat("Reacted", {"fact": "journey.kills"}), "give `is`, `least` or `most`"),
    ],
)
def test_a_mistaken_achievement_is_refused(mods, complaint):
    with pytest.raises(ContentError, match=complaint):
        load_content(mods)


# Each of the game's own achievements is earned by one of these ways of playing.


def a_charmed_crossing(store, seed):
    oaths = [{"id": f"vow_{each}", "name": "Vow", "binds": "heroes"} for each in "ab"]
    mods = [*BLESSED, mod("vows", oaths=oaths)]
    playthrough = fated(store, mods, seed, oaths=("vow_a", "vow_b"))
    playthrough.apply(koax.Rename(0, "Nobody"))
    play(playthrough, until=is_over)
    playthrough.apply(koax.GoOn())
    playthrough.apply(koax.Abandon())


def a_lonely_and_stubborn_crossing(store, seed):
    playthrough = fated(store, DOOMED, seed, heroes=(HeroSetup("frog"),))
    play(playthrough, until=lambda game: game.wipes == 3 and not in_phase(Wipe)(game))
    play(Playthrough.load(store, mods=BLESSED), until=is_over)


def a_long_hunt(store, seed):
    hunt = fated(store, fate(max_health=1000, damage_taken=-1000), seed, fight="salamander")
    play(hunt, until=is_over)
    play(fated(store, DOOMED, seed, fight="salamander"), until=is_over)


def a_stalled_duel(store, seed):
    duel = fated(store, fate(max_health=1000, damage=-1000), seed, fight="duel")
    play(duel, until=is_over)


def a_hero_lost_and_found(store, seed):
    playthrough = fated(store, DOOMED, seed)
    play(playthrough, until=lambda game: len(game.party.living) < 3)
    play(Playthrough.load(store, mods=BLESSED), until=lambda game: game.journey.depth)


def a_veterans_crossing_at_the_top(store, seed):
    """Totals that take twenty journeys stand high already, so that the next deed counts."""
    life = store.profile.lifetime
    life.journeys = life.fights = life.kills = life.reactions = life.damage_taken = 10_000
    kept = {each.hero_class for each in store.profile.kept}
    hero = HeroSetup(min(("archer", "bard", "witch"), key=kept.__contains__))
    play(fated(store, seed=seed, heroes=(hero,), difficulty="hard_10", coins=900), until=is_over)


def a_chemist_behind_a_shield(store, seed):
    mods = fate(max_health=1000, damage_taken=-1000, shielding=500, hits=5, lasting_auras=1)
    hunt = fated(store, mods, seed, fight="hydra", relics=("pot_lid",))
    make_bot("greedy", seed).play(hunt.game, hunt.apply)


WAYS = (
    a_charmed_crossing,
    a_lonely_and_stubborn_crossing,
    a_long_hunt,
    a_stalled_duel,
    a_hero_lost_and_found,
    a_veterans_crossing_at_the_top,
    a_chemist_behind_a_shield,
)


def test_a_crossing_earns_achievements_and_merely_starting_earns_none(store):
    fated(store)
    assert not store.profile.achievements
    a_charmed_crossing(store, "0")
    assert len(store.profile.achievements) >= 5


@pytest.mark.long
def test_every_achievement_can_be_earned(store):
    achievements, earned = load_content().achievements.keys(), store.profile.achievements.keys()
    for seed, way in product(range(60), WAYS):
        if achievements - earned:
            way(store, str(seed))
    assert len(achievements) >= 25 and achievements - earned == set()
