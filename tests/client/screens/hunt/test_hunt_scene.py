from itertools import combinations, pairwise

import pygame
import pytest

import koax
from koax.bots.hunt import choose, command_for
from koax.client.app.router import Router
from koax.client.screens.common.session import Session
from koax.client.screens.hunt import fighters
from koax.client.screens.hunt.arena import on_stage
from koax.client.screens.hunt.health_bars import bar_in_use
from koax.client.screens.hunt.hud import BEAST
from koax.client.screens.hunt.reach_rings import slots_by_reach
from koax.client.screens.hunt.scene import HuntScene
from koax.client.ui.graphics.audit import Audit
from koax.client.ui.input.actions import CARDS, DIRECTIONS, Action
from koax.content import load_content
from koax.core.dice import Dice
from koax.core.rules.statuses import inflict
from tests.core.hunt.ground import FIRE, ICE, MECHANIC, OPEN, SLAM, hero, hunt_game, of

TICK = 0.05
HUNTS = [each.id for each in load_content().encounters.values() if each.kind == "hunt"]


class Noting(Session):
    """Keeps every event with its tick."""

    def __init__(self, app, game):
        super().__init__(app, game, Router())
        self.heard = []

    def apply(self, command):
        events = super().apply(command)
        self.heard += [(self.game.tick, event) for event in events]
        return events


@pytest.fixture
def hunting(launch):
    def start(game=None, *, speed=100, text_size=100, session=(), **options):
        def scene(app):
            app.settings.hunt_speed, app.settings.text_size = speed, text_size
            app.settings.lessons_done = ["hunt"]
            app.apply_settings()
            noting = Noting(app, game or koax.new_fight("salamander", "reeds"))
            vars(noting).update(session)
            return HuntScene(noting)

        player = launch(scene, **{"device": "keyboard", **options})
        player.session, player.game = player.scene.session, player.scene.game
        player.step()
        return player

    return start


def run_to(player, tick, frame=TICK):
    for _ in range(100_000):
        if player.game.tick >= tick or player.game.over:
            return
        player.step(frame)
    raise AssertionError("the clock stands still")


def ticks_of(player, kind):
    return [tick for tick, event in player.session.heard if isinstance(event, kind)]


def press(player, key):
    """Use a widget's key or button, or with the mouse click it."""
    if player.device == "mouse":
        player.click_at(player.widget(key).rect.center)
    else:
        player.tap(CARDS[int(key[-1])] if key.startswith("card") else Action(key))


def steer(player, dx, dy):
    if player.device == "mouse":
        player.click_at(on_stage(hero(player.game).x, hero(player.game).y))
        if dx or dy:
            far = hero(player.game).x + dx * 1100, hero(player.game).y + dy * 1100
            player.click_at(on_stage(*far))
        return
    for action, (x, y) in DIRECTIONS.items():
        player.hold(action, down=x * dx + y * dy > 0)


def test_the_same_keys_give_the_same_events_at_any_frame_rate_and_speed(hunting):
    script = [Action.CARD_3, Action.SWAP, Action.CARD_2, Action.STRIKE, Action.CARD_1]
    outcomes = []
    for rate, speed in [(15, 100), (60, 100), (240, 100), (60, 75), (60, 50), (15, 25), (60, 0)]:
        player = hunting(speed=speed)
        for index, tick in enumerate(range(0, 200, 8)):
            player.tap(script[index % len(script)])
            player.hold(Action.RIGHT if index % 4 else Action.UP)
            run_to(player, tick + 8, 1 / rate)
            assert player.game.tick == tick + 8
            player.release(Action.RIGHT if index % 4 else Action.UP)
            player.tap(Action.UNDO)
        outcomes.append((player.session.heard, player.game.checksum()))
    assert of(koax.Reacted, [event for _, event in outcomes[0][0]])
    assert all(outcome == outcomes[0] for outcome in outcomes)


@pytest.mark.parametrize(("speed", "ticks"), [(100, 40), (75, 30), (50, 20), (25, 10)])
def test_two_seconds_are_so_many_ticks(hunting, speed, ticks):
    player = hunting(hunt_game(), speed=speed)
    player.tap(Action.SWAP)
    player.wait(2)
    assert player.game.tick == ticks


def test_waiting_for_keys_time_passes_only_for_a_key_or_while_running(hunting, device):
    player = hunting(hunt_game(), speed=0, device=device)
    player.wait(3)
    assert player.game.tick == 0
    press(player, "card:0")
    player.wait(3)
    assert player.game.tick == 10
    player.click("wait") if device == "mouse" else player.tap(Action.UNDO)
    player.wait(3)
    assert player.game.tick == 20
    steer(player, 0, 1)
    player.wait(0.2)
    assert player.game.tick > 20


def test_card_swap_card_pressed_in_one_breath_reacts_at_the_first_legal_tick(hunting, device):
    player = hunting(hunt_game(), device=device)
    for key in (f"card:{FIRE}", "swap", f"card:{ICE}"):
        press(player, key)
    run_to(player, 12)
    assert ticks_of(player, koax.Swapped) == [0]
    assert ticks_of(player, koax.Reacted) == [10]
    assert player.sees("Crack!") and player.sees("sets off Crack")


@pytest.mark.parametrize(("pressed_at", "swaps"), [(19, [0]), (20, [0, 30])])
def test_a_key_is_kept_for_half_a_second_and_no_longer(hunting, pressed_at, swaps):
    player = hunting(hunt_game())
    player.tap(Action.SWAP)
    run_to(player, pressed_at)
    player.tap(Action.SWAP)
    assert player.sees("too recent") == (len(swaps) == 1)
    run_to(player, 60)
    assert ticks_of(player, koax.Swapped) == swaps


def test_a_countdown_holds_the_clock_and_says_what_the_beast_wants(hunting):
    player = hunting(hunt_game(mechanics=[MECHANIC]))
    for number in "321":
        assert number in player.texts() and player.sees("Shell: Crack it")
        assert player.game.tick == 0
        player.wait(1)
    player.wait(0.5)
    assert player.game.tick > 0 and not player.sees("Shell: Crack it")


def test_any_device_dashes_the_way_that_the_hero_runs(hunting, device):
    player = hunting(hunt_game(), device=device)
    start = hero(player.game).y
    steer(player, 0, -1)
    press(player, "dash")
    run_to(player, 5)
    assert ticks_of(player, koax.Dashed) == [0] and hero(player.game).y == start - 2800


def test_a_double_click_on_the_floor_dashes_there(hunting):
    player = hunting(hunt_game(), device="mouse")
    player.click_at((1000, 500))
    player.wait(0.5)
    player.click_at((1000, 500))
    assert not ticks_of(player, koax.Dashed)
    player.click_at((1000, 500))
    assert ticks_of(player, koax.Dashed)


def test_a_dash_does_not_wait_behind_a_card(hunting):
    player = hunting(hunt_game())
    for key in ("card:0", "card:1", "dash"):
        press(player, key)
    assert ticks_of(player, koax.Dashed) == ticks_of(player, koax.CardPlayed) == [0]


def test_a_refused_key_shows_on_its_card_and_not_over_the_fight(hunting):
    player = hunting(hunt_game())
    for _ in range(2):
        press(player, f"card:{FIRE}")
    (tag,) = [box.rect for box in player.look().texts if box.name == "Not ready"]
    card = player.widget(f"card:{FIRE}").rect
    assert card.inflate(0, 60).contains(tag)
    player.wait(1)
    assert not player.sees("Not ready")


@pytest.mark.parametrize(
    ("deck", "owners", "asked"),
    [
        (["test_fire", "test_ice"] * 2, (0, 0), "Crack it"),
        (["test_fire", "test_lightning"] * 2, (0, 0), "Set off any reactions"),
        (["test_fire"] * 4, (0, 0), "Keep hitting it"),
        (["test_fire", "test_lightning"] * 2, (0,), "Keep hitting it"),
    ],
)
def test_the_panel_asks_only_for_what_the_team_can_do(hunting, deck, owners, asked):
    weak = {**MECHANIC, "weak_to": [{"on": "reaction", "reaction": "crack"}]}
    player = hunting(hunt_game(mechanics=[weak], deck=deck, owners=owners))
    run_to(player, OPEN)
    assert asked in player.texts()


def test_waiting_for_keys_time_stops_at_the_moment_for_a_timed_swap(hunting):
    stare = {**MECHANIC, "lasts": 40, "weak_to": [{"on": "swap", "last": 12}]}
    player = hunting(hunt_game(mechanics=[stare]), speed=0)
    for _ in range(10):
        if not player.sees("Swap!"):
            player.tap(Action.UNDO)
            player.wait(1)
    assert player.game.tick == 33
    player.tap(Action.SWAP)
    assert ticks_of(player, koax.MechanicBroken) == [33]


def test_a_fighter_has_one_word_and_two_figures_over_it_however_much_happens(hunting):
    player = hunting(hunt_game(mechanics=[{**MECHANIC, "weak_to": [{"on": "reaction"}]}]), speed=0)
    for key in (f"card:{FIRE}", f"card:{ICE}"):
        press(player, key)
        run_to(player, 5) if key.endswith(str(FIRE)) else player.tap(Action.UNDO)
    player.wait(0.4)
    assert player.sees("Broken!") and not {"Crack!", "[stun] Stunned"} & set(player.texts())
    assert sum(text.startswith("\N{MINUS SIGN}") for text in player.texts()) in (1, 2)


def test_a_right_click_swaps(hunting):
    player = hunting(device="mouse")
    player.click_at((640, 300), pygame.BUTTON_RIGHT)
    assert ticks_of(player, koax.Swapped) == [0]


def test_a_target_can_be_picked_with_any_device(hunting, device):
    player = hunting(hunt_game({"do": "summon", "enemy": "cub", "count": 2}), device=device)
    run_to(player, 41)
    if device == "mouse":
        x, y = player.scene.feet_of(0)
        player.click_at((x, y - 120))
    else:
        player.tap(Action.TARGET)
    press(player, "card:0")
    assert of(koax.Damaged, [event for _, event in player.session.heard])[0].target == 0


def test_hints_name_the_card_and_the_swap_that_would_react(hunting):
    player = hunting()
    assert {"Immune", "Blast", "Crack"} <= {text.split()[-1] for text in player.texts() if text}
    player.tap(Action.SWAP)
    assert "Crack" in player.texts() and "Too far" in player.texts()
    assert not player.sees("Swap for")


def test_the_alarm_stays_on_until_a_missile_has_arrived(hunting):
    volley = {"do": "volley", "card": "slam", "radius": 400, "speed": 200, "rest": 1200}
    player = hunting(hunt_game(volley))
    player.tap(Action.SWAP)
    run_to(player, 70)
    hunt = player.game.battle
    assert hunt.missiles and not hunt.threats and "!" in player.texts()
    run_to(player, 100)
    assert ticks_of(player, koax.Damaged) and "!" not in player.texts()


def test_the_window_counts_down(hunting):
    player = hunting(hunt_game())
    run_to(player, 340, 0.1)
    assert "3" in player.texts() and player.sees("Next window")
    run_to(player, 420, 0.1)
    assert "4" in player.texts() and player.sees("React now!")


def test_a_fighter_moves_on_every_frame_between_ticks(hunting):
    player = hunting(hunt_game())
    player.hold(Action.RIGHT)
    run_to(player, 2)
    places = []
    for _ in range(24):
        player.step(1 / 240)
        places.append(player.scene.feet_of(1)[0])
    steps = [after - before for before, after in pairwise(places)]
    assert min(steps) > 0 and max(steps) == pytest.approx(min(steps), rel=0.01)


@pytest.mark.parametrize("trouble", ["focus", "stall"])
def test_an_interruption_pauses_and_the_time_is_not_made_up(hunting, trouble):
    player = hunting()
    run_to(player, 20)
    player.post(pygame.WINDOWFOCUSLOST) if trouble == "focus" else player.step(5)
    player.wait(3)
    assert player.game.battle.paused and player.game.tick == 20
    player.choose("resume")
    player.step(TICK)
    assert not player.game.battle.paused and player.game.tick == 21


@pytest.mark.parametrize("session", [{"watching": True}, {"keeps_time": False}])
def test_ticks_can_come_from_the_session_instead(hunting, session):
    player = hunting(session=session)
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(3)
    assert player.game.tick == 0 and isinstance(player.scene, HuntScene)
    player.tap(Action.SWAP)
    assert ticks_of(player, koax.Swapped) == ([] if player.session.watching else [0])
    while player.game.tick < 420:
        player.game.apply(choose(player.game, Dice(0)))
    player.wait(1)
    assert player.sees("Crack its crust") and not player.sees("Next: ")
    assert player.scene.feet_of(0) == pytest.approx(
        on_stage(player.game.battle.beast.x, player.game.battle.beast.y), abs=1
    )


def test_the_player_commands_the_team_of_the_sessions_seat(hunting):
    player = hunting(hunt_game(owners=(0, 0, 1, 1)), session={"seat": 1})
    player.tap(Action.SWAP)
    assert player.session.heard == [(0, koax.Swapped(1, 3, 4, forced=False))]


@pytest.fixture
def learning(launch):
    def start(device="keyboard"):
        def scene(app):
            app.settings.lessons_done = []
            return Router().scene_for(Noting(app, real))

        real = koax.new_fight("calydon_boar", "reeds")
        player = launch(scene, device=device)
        player.real, player.game = real, player.scene.game
        player.step()
        return player

    return start


def obey_the_bot(player):
    """The bot says what to do, and the player does it with real presses."""
    advice = player.game.copy()
    advice.battle.teams[0].target = advice.battle.teams[0].steer_at = 0
    while not advice.over and (command := command_for(advice.battle, advice.battle.teams[0])):
        advice.apply(command)
        match command:
            case koax.PlayCard(slot):
                press(player, f"card:{slot}")
            case koax.Swap() | koax.Strike() | koax.Dash():
                press(player, type(command).__name__.lower())
            case koax.Steer(dx, dy):
                steer(player, dx, dy)


def test_the_lesson_teaches_dodging_first_and_leaves_the_real_fight_untouched(learning, device):
    player, taught = learning(device), []
    scene, untouched = player.scene, player.real.checksum()
    player.wait(3)
    assert player.game.tick == 0 and player.sees("This is practice")
    for _ in range(600):
        if scene.lesson is None:
            break
        step = scene.lesson.step
        if step not in taught:
            taught.append(step)
            assert player.faults() == []
        if step.until is None:
            assert player.widget(step.at)
            for way in DIRECTIONS if device != "mouse" else ():
                player.hold(way, down=False)
            player.click_at((640, 300)) if device == "mouse" else player.tap(Action.CONFIRM)
        elif step.until in ("ran", "dodged"):
            marked = player.game.battle.threats
            steer(
                player,
                -1 if marked else 0,
                0 if marked else -1 if player.game.tick % 20 < 10 else 1,
            )
            scene.clock.grant()
        elif step.until == "dashed":
            if device == "gamepad":  # With the stick at rest, its button waits instead.
                steer(player, 1, 0)
            press(player, "dash")
        elif step.until == "swapped":
            press(player, "swap")
        else:
            obey_the_bot(player)
            scene.clock.grant()
        player.step(0.1)
    deeds = [step.until for step in taught if step.until]
    assert deeds == ["ran", "dodged", "dashed", "played", "swapped", "reacted", "struck", "broke"]
    player.wait(1)
    assert player.faults() == []
    player.choose("half")
    assert player.scene.speed == 50
    assert player.scene.game is player.real and "hunt" in player.app.settings.lessons_done
    assert player.scene.countdown.left and player.real.checksum() == untouched


def test_a_player_who_only_waits_in_the_lesson_is_hardly_hurt_and_may_skip_it(learning):
    player = learning()
    while player.game.tick < 200:
        player.tap(Action.UNDO)
        player.step(0.25)
    mage = hero(player.game)
    assert mage.sheet.max_health * 2 // 3 < mage.health < mage.sheet.max_health
    player.tap(Action.SKIP)
    player.wait(1)
    player.choose("full")
    assert player.scene.game is player.real and (player.real.tick, player.scene.speed) == (0, 100)


def test_the_lesson_gives_way_to_the_real_fight_if_its_beast_falls(learning):
    player = learning()
    practice = player.game.battle
    practice.set_health(practice.beast, 1)
    press(player, "card:0")
    player.wait(1)
    player.choose("waits")
    assert player.scene.game is player.real and not player.real.over


def test_a_button_changes_the_speed_in_the_fight(hunting):
    player, speeds = hunting(speed=50, device="mouse"), []
    for _ in range(4):
        press(player, "speed")
        speeds.append(player.scene.speed)
    assert speeds == [75, 100, 0, 50]


def test_the_third_hero_can_be_swapped_in_past_the_second(hunting, device):
    player = hunting(hunt_game(owners=(0, 0, 0)), device=device)
    press(player, "reserve:1" if device == "mouse" else "swap_back")
    assert player.session.heard == [(0, koax.Swapped(0, 1, 3, forced=False))]


def test_each_ready_card_that_is_too_far_has_a_ring_at_its_reach():
    game = koax.new_fight("calydon_boar", "reeds", heroes=["warrior"])
    hunt, warrior = game.battle, hero(game)
    rings = slots_by_reach(hunt, hunt.teams[0])
    playable = {each.slot for each in game.legal() if isinstance(each, koax.PlayCard)}
    assert {slot for slots in rings.values() for slot in slots} == {0, 1, 2, 3} - playable != set()
    for radius, slots in rings.items():
        warrior.x, warrior.y = hunt.beast.x - radius, hunt.beast.y
        assert {koax.PlayCard(slot) for slot in slots} <= set(game.legal())


def test_a_hero_whom_nothing_can_harm_is_told_for_how_long(hunting):
    player = hunting(speed=0)
    hero(player.game).safe_until = 50
    assert player.sees("Safe for 3")


@pytest.mark.parametrize(
    ("fight", "shares"), [("calydon_boar", (2 / 3, 1 / 3)), ("cronus", (0.78, 0.54, 0.28))]
)
def test_a_beast_has_three_bars_of_health_or_one_for_each_phase(hunting, fight, shares):
    player = hunting(koax.new_fight(fight, "reeds"), speed=0)
    hunt, full = player.game.battle, player.game.battle.beast.health
    edges = [full, *(round(full * share) for share in shares), 0]
    for emptied, (top, bottom) in enumerate(pairwise(edges)):
        hunt.set_health(hunt.beast, top - 10)
        player.step()
        bar = bar_in_use(player.scene.view[0])
        assert bar == pytest.approx((bottom, top - bottom, len(shares) - emptied), abs=1)
        assert bar.to_come == len(shares) - emptied


def test_the_salamander_can_be_beaten_with_one_device_alone(hunting, device):
    player = hunting(device=device)
    game, hunt = player.game, player.game.battle
    while not game.over:
        obey_the_bot(player)
        run_to(player, hunt.tick + 2, 0.1)
    assert game.won
    player.wait(1.5)
    assert player.sees("Victory")
    player.wait(3)
    assert not isinstance(player.scene, HuntScene)


@pytest.mark.parametrize("text_size", [100, 130])
@pytest.mark.parametrize(
    "fight",
    [
        each
        if each in ("salamander", "ant_queen", "ketos")
        else pytest.param(each, marks=pytest.mark.long)
        for each in HUNTS
    ],
)
def test_everything_fits_throughout_a_fight(hunting, fight, text_size):
    classes = ["mage", "warrior", "bard", "witch", "frog", "archer"]
    heroes = [koax.HeroSetup(each, owner=index // 4) for index, each in enumerate(classes)]
    player = hunting(koax.new_fight(fight, heroes=heroes), text_size=text_size, speed=0)
    while not player.game.over:
        command = choose(player.game, Dice(0))
        player.scene.send(command)
        if command == koax.Tick() and player.game.tick % 140 == 0:
            player.scene.effects.update(2)
            player.scene.callouts.update(2)
            player.step(TICK)
            player.step()
            assert player.faults() == []


def test_everything_explains_itself_under_the_pointer(hunting):
    player = hunting(koax.new_fight("hydra"), speed=0, device="mouse")
    for key in set(player.keys()) - {"log"}:
        player.hover(key)
        player.wait(0.5)
        assert player.app.controls.explained.tip, key


def test_a_card_that_was_just_clicked_keeps_its_tip_off_the_floor(hunting):
    player = hunting(hunt_game(), speed=0, device="mouse")
    press(player, "card:0")
    player.wait(1)
    assert not player.app.controls.explained.tip
    for key in ("card:1", "card:0"):
        player.hover(key)
        player.wait(1)
        assert player.app.controls.explained.tip


def test_an_alarm_shows_only_while_the_hero_stands_on_a_mark(hunting):
    player = hunting(hunt_game({**SLAM, "warning": 100}))
    assert "!" not in player.texts()
    run_to(player, 45)
    assert "!" in player.texts()
    player.hold(Action.LEFT)
    run_to(player, 70)
    assert player.game.battle.threats and "!" not in player.texts()


@pytest.mark.parametrize(
    ("across", "down", "behind"), [(0, -800, True), (0, 800, False), (-4000, -800, False)]
)
def test_the_beast_is_in_the_way_only_of_a_hero_behind_it(hunting, across, down, behind):
    game = hunt_game()
    hero(game).x, hero(game).y = game.battle.beast.x + across, game.battle.beast.y + down
    scene = hunting(game).scene
    assert fighters.is_behind_beast(scene.view, hero(game).id, scene.motion) == behind


def test_a_refusal_is_said_once_however_often_the_key_is_pressed(hunting):
    player = hunting(hunt_game())
    for _ in range(4):
        player.tap(Action.SWAP)
    assert sum("too recent" in text for text in player.texts()) == 1


@pytest.mark.parametrize("place", [(640, 0), (640, 370), (1080, 535)])
def test_figures_that_come_together_cover_neither_each_other_nor_the_gauges(hunting, place):
    player = hunting(hunt_game(), speed=0)
    words = {"Wildfire!": 36, "Staggered!": 34, "-43": 50, "-2": 36, "No effect": 20}
    for text, size in words.items():
        player.scene.callouts.add(text, place, "#ffffff", size)
        player.wait(0.1)
    canvas = player.app.canvas
    canvas.audit = Audit()
    player.scene.draw_over(canvas)
    inks = [box.rect for box in canvas.audit.texts if box.name in words]
    assert len(inks) == len(words)
    assert not any(one.colliderect(other) for one, other in combinations(inks, 2))
    assert min(ink.top for ink in inks) > BEAST.bottom


def test_the_banner_can_be_skipped_but_not_by_the_keys_of_the_last_blow(hunting):
    player = hunting()
    player.game.battle.beast.health = 1
    while not player.game.over:
        player.scene.send(choose(player.game, Dice(0)))
    for seconds, stays in ((0.5, True), (1.5, False)):
        for _ in range(round(seconds / TICK)):
            player.step(TICK)
        assert isinstance(player.scene, HuntScene)
        player.tap(Action.CONFIRM)
        player.step(TICK)
        assert isinstance(player.scene, HuntScene) == stays


def test_a_beast_with_many_statuses_shows_the_stacks_of_the_last(hunting):
    player = hunting(koax.new_fight("calydon_boar", "reeds"), speed=0)
    hunt = player.game.battle
    for status in ("slow", "burn", "brittle", "reeling", "exposed", "dripping", "haste", "strong"):
        inflict(hunt, hunt.beast, hunt.beast, status, None)
    for _ in range(11):
        inflict(hunt, hunt.beast, hunt.beast, "poison", None)
    player.wait(1)
    assert "11" in player.texts() and player.faults() == []
