"""The Hunt on screen. It draws at the display's rate, and the rules tick at their own."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from math import dist

from koax.client.screens.common.battle_scene import BattleScene
from koax.client.screens.common.session import Session
from koax.client.screens.hunt import attack_warnings, fighters, hud, prompts
from koax.client.screens.hunt.arena import FLOOR, WALL, Motion, in_arena, on_stage
from koax.client.screens.hunt.card_bar import CardBar
from koax.client.screens.hunt.clock import WAITS_FOR_KEYS, Clock
from koax.client.screens.hunt.countdown import SECONDS, Countdown
from koax.client.screens.hunt.event_animation import EventAnimator
from koax.client.screens.hunt.feedback import HuntFeedback
from koax.client.screens.hunt.mechanic_panel import PANEL, MechanicPanel, demand_tip, draw_fury
from koax.client.screens.hunt.paused_view import LookAroundScene
from koax.client.screens.hunt.player_input import PlayerInput
from koax.client.screens.hunt.preload import preload_art
from koax.client.screens.hunt.reach_rings import draw_reach_rings
from koax.client.screens.hunt.speed import FULL_SPEED, speed_button
from koax.client.ui.input.reader import Press
from koax.client.ui.toolkit import (
    CARDS,
    Action,
    Button,
    Canvas,
    Hotspot,
    Icon,
    Point,
    Rect,
    Tip,
    Widget,
    around,
    theme,
)
from koax.client.views.fighters import fighter_tip
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import (
    Aim,
    Dash,
    MechanicRaised,
    Strike,
    Swap,
    Swapped,
    SwapTo,
    ThreatMarked,
    Tick,
    WindowOpened,
)
from koax.core.hunt.teams import Team, reserve_of
from koax.core.messages import Command, Event
from koax.core.rules.commands import PlayCard
from koax.core.rules.events import BattleStarted
from koax.core.rules.fighter import Fighter
from koax.text.translation import _

DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_DISTANCE, NEAREST_DASH = 0.25, 24, 80
PAUSE, CHART = Rect(1134, 36, 62, 48), Rect(1206, 36, 62, 48)
SIDE = Rect(1134, 94, 134, 42)
REBUILT_EVERY = 0.25


class HuntScene(BattleScene[Hunt]):
    real_time = True
    aligned_background = True
    boss_plaque = Rect(PANEL.right - 380, PANEL.bottom + 6, 380, 62)
    phase_notice = Rect(230, 102, 900, 82)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.background = self.encounter.backdrop or f"{self.scenery}_arena"
        self.motes = None  # They would be taken for missiles.
        self.clock, self.motion = Clock(), Motion()
        self.player_input = PlayerInput(self, self._refuse)
        self._bar = CardBar(
            self.app, self.view, self.player_input, self._followed.seat, self._press
        )
        self.log = hud.Log(self._bar.drawing_cache)
        self.feedback = feedback = HuntFeedback(self, self.view, self.motion)
        self.callouts = feedback.callouts
        self._animator = EventAnimator(self, self.view, self.motion, feedback, self.clock)
        self._panel = MechanicPanel()
        starts_here = self._keeps_time or (session.shared and self.battle.tick == 0)
        self.countdown = Countdown(SECONDS if starts_here and self.speed else 0)
        self._prompt: Action | None = None
        self._last_click: tuple[Point, float] | None = None
        self.on_look_around = self._look_around
        self._dragging = False
        self._clicked: str | None = None
        self._since_built = 0.0
        self._relics = list(self.relic_spots())
        self.motion.observe(self.battle)
        self.log.note(self.battle, BattleStarted(self.encounter.id))

    @property
    def team(self) -> Team | None:
        """The team that this player commands, if there is one and it can act."""
        playing = self.fits() and not self.session.watching and not self.battle.paused
        return self.battle.team_of(self.session.seat) if playing else None

    @property
    def speed(self) -> int:
        if self.session.shared:
            return FULL_SPEED
        return self.app.settings.hunt_speed

    @property
    def has_speed_button(self) -> bool:
        return not self.session.shared

    @property
    def _followed(self) -> Team:
        """The team whose cards are shown: the player's own, or else the first."""
        teams = self.battle.teams
        return next((team for team in teams if team.seat == self.session.seat), teams[0])

    @property
    def _team_on_show(self) -> Team | None:
        return self.battle.team_of(self._followed.seat) if self.fits() else None

    @property
    def _keeps_time(self) -> bool:
        return self.session.keeps_time and not self.session.watching

    def height_of(self, fighter: Fighter) -> float:
        if fighter.hero is not None:
            return fighters.HERO_HEIGHT
        return fighters.YOUNG_HEIGHT if fighter.id else fighters.BEAST_HEIGHTS[self.encounter.tier]

    def feet_of(self, fighter_id: int) -> Point:
        return self.motion.feet(fighter_id)

    def resume(self) -> None:
        self._bar.drawing_cache.forget()
        self._relics = list(self.relic_spots())
        self.player_input.forget()

    def preload(self, canvas: Canvas) -> None:
        super().preload(canvas)
        preload_art(canvas, self.battle)
        self._bar.preload(canvas)

    # Time

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._animator.update(seconds)
        self._bar.update(seconds)
        self._panel.update(self.battle, seconds)
        if self is not self.app.scene:
            return
        self._dragging = self._dragging and self.app.controls.mouse_down
        if self._dragging:
            self.player_input.destination = in_arena(self.app.controls.pointer)
        self._act()
        self._count_down(seconds)
        if self._keeps_time:
            self._run_clock(seconds)
        else:
            self.clock.follow(seconds, self.battle.tick)
        self._catch_up_view(seconds)
        self.log.update()

    def _count_down(self, seconds: float) -> None:
        """Alone, any key cuts it short. Online it shows the server's wait, once all are ready."""
        team = self.team
        if self.session.shared:
            is_over = self.battle.tick > 0
        else:
            is_over = not team or any(self.player_input.way(self.battle, team))
        if is_over:
            self.countdown.skip()
        elif not self.session.awaited and (sound := self.countdown.update(seconds)):
            self.app.audio.play(sound)

    def _run_clock(self, seconds: float) -> None:
        team = self.team
        running = team is None or self.player_input.way(self.battle, team) != (0, 0)
        for _tick in self.clock.due(
            0 if self.countdown.left else seconds, self.speed, running=running
        ):
            if not self.fits() or self.battle.paused:
                return
            self.send(Tick(), quietly=True)
            self.motion.observe(self.battle)
            self._act()
            self._note_prompt()

    def _act(self) -> None:
        if team := self.team:
            self.player_input.act(self.battle, team)

    def _note_prompt(self) -> None:
        """A clock that waits for keys stops when one is due, or the moment would slip by."""
        team, before = self.team, self._prompt
        self._prompt = prompts.due_now(self.battle, team) if team else None
        if self._prompt and self._prompt is not before:
            self.clock.halt()

    def _catch_up_view(self, seconds: float) -> None:
        hunt = self.battle
        self._note_prompt()
        self.motion.observe(hunt)
        self.motion.update(seconds, self.clock.fraction if self.fits() else 1)
        if self.fits():
            self.view.sync(hunt)
        fighters.pose(hunt, self.view, self.motion, still=self.clock.idle or not self.fits())
        self._since_built += seconds
        if self._since_built > REBUILT_EVERY:
            self.refresh()

    def show(self, events: list[Event]) -> None:
        self.motion.observe(self.battle)
        super().show(events)
        self._animator.show_hits()

    def animate(self, event: Event) -> None:
        self._animator.show(self.battle, event)
        self.log.note(self.battle, event)
        if isinstance(event, ThreatMarked | WindowOpened | MechanicRaised):
            self.clock.halt()
        if isinstance(event, Swapped) and event.forced and event.seat == self.session.seat:
            self.player_input.forget()
        if isinstance(event, Swapped):
            self.refresh()

    # Input

    def on_interrupt(self) -> None:
        if self._keeps_time:
            self.pause()

    def on_press(self, press: Press) -> bool:
        if press.is_right_click:
            self._press(Swap(seat=self.session.seat))
            return True
        # On a gamepad one button is both. It waits only where that means something.
        if {Action.DASH, Action.UNDO} <= set(press.actions) and not (
            self.lesson and self.lesson.waiting_to_be_read
        ):
            waits = self.speed == WAITS_FOR_KEYS and not any(self.app.input.direction())
            return self.on_action(Action.UNDO if waits else Action.DASH)
        return False

    def on_action(self, action: Action) -> bool:
        seat = self.session.seat
        if action in (Action.CONFIRM, Action.STRIKE) and self.skip_banner():
            return True
        if action in CARDS:
            self._press(PlayCard(CARDS.index(action), seat=seat))
        elif action is Action.SWAP:
            self._press(Swap(seat=seat))
        elif action is Action.SWAP_BACK:
            self._swap_past_next()
        elif action is Action.STRIKE:
            self._press(Strike(seat=seat))
        elif action is Action.DASH:
            self._press(Dash(seat=seat))
        elif action is Action.TARGET:
            self._next_target()
        elif action is Action.UNDO:
            self.clock.grant()
        else:
            return super().on_action(action)
        return True

    def on_back(self) -> None:
        """Back shares its keys with Pause and Undo, which have been handled already."""

    def on_click(self, point: Point) -> bool:
        if self.skip_banner():
            return True
        team = self.team
        if team is None or not FLOOR.union(WALL).collidepoint(point):
            return False
        enemy = fighters.fighter_at(self.battle, self.view, self.motion, point)
        if enemy is not None and enemy != team.target and len(self.battle.beast_states) > 1:
            self.player_input.press(Aim(enemy, seat=team.seat))
        else:
            self.player_input.destination, self._dragging = in_arena(point), True
            if (
                self._is_double_click(point)
                and dist(point, self.feet_of(team.active)) > NEAREST_DASH
            ):
                self._press(Dash(seat=team.seat))
        return True

    def _is_double_click(self, point: Point) -> bool:
        last, self._last_click = self._last_click, (point, self.app.canvas.time)
        return (
            last is not None
            and self.app.canvas.time - last[1] <= DOUBLE_CLICK_SECONDS
            and dist(point, last[0]) <= DOUBLE_CLICK_DISTANCE
        )

    def _swap_past_next(self) -> None:
        """With only one hero in reserve, it is a plain swap."""
        seat, reserve = self.session.seat, reserve_of(self.battle, self._followed)
        self._press(SwapTo(reserve[1].id, seat=seat) if reserve[1:] else Swap(seat=seat))

    def _next_target(self) -> None:
        if team := self.team:
            self.player_input.next_target(self.battle, team)

    def _press(self, command: Command) -> None:
        if self.team:
            if not self.session.shared:
                self.countdown.skip()
            self._clicked = self.focus_key
            self.clock.grant()
            self.player_input.press(command)
            self._act()

    def _refuse(self, command: Command, reason: StrEnum) -> None:
        self.app.audio.play("refuse")
        self._bar.refuse(command, reason)

    # Drawing

    def build(self) -> Iterator[Widget]:
        self._since_built = 0
        # Tips go stale as the fight runs, so only the one that may be showing is made, and often.
        pointed = self.focus_key if self.app.input.device == "mouse" else None
        # No tip for what was just clicked, since it would hide the floor unasked.
        self._clicked = pointed if pointed == self._clicked else None
        yield from self._spots(lambda key: key == pointed != self._clicked)
        yield Button("pause", PAUSE, [Icon("pause")], self.pause, tip=Tip(_("Pause")))
        yield Button("chart", CHART, [Icon("chart")], self.open_chart, tip=Tip(_("Elements")))
        if self.team:
            yield from self._side_buttons()

    def _look_around(self) -> None:
        spots = [*self._spots(lambda _key: True), *self._side_buttons()]
        self.widgets.replace(spots)
        self.app.push(LookAroundScene(self.app, spots, PAUSE.union(CHART), self.pause))

    def _spots(self, explained: Callable[[str], bool]) -> Iterator[Widget]:
        view, encounter = self.view, self.battle.encounter
        yield Hotspot(
            "beast",
            hud.BEAST,
            lambda canvas, spot: hud.draw_beast(canvas, self._bar.drawing_cache, view, spot.rect),
            tip=fighter_tip(view, view[0], with_badges=True) if explained("beast") else None,
            ring=None,
        )
        if encounter.window or encounter.mechanics:
            tip = demand_tip(self.battle) if explained("window") else None
            yield Hotspot("window", PANEL, self._draw_demand, tip=tip, ring=None)
        yield from self.boss_spots()
        yield from self._relics
        yield Hotspot("log", hud.LOG, self._draw_log, ring=None)
        for spot in self._bar.build():
            spot.tip = self._bar.tip(spot.key) if explained(spot.key) else None
            yield spot

    def _draw_demand(self, canvas: Canvas, spot: Hotspot) -> None:
        self._panel.draw(canvas, self.battle, self._followed, spot.rect)
        draw_fury(canvas, self.battle.fury, hud.FURY)

    def _draw_log(self, canvas: Canvas, spot: Hotspot) -> None:
        pointed = spot.rect.collidepoint(self.app.controls.pointer)
        unhurried = self.battle.paused or not (self.speed or self.lesson)
        self.log.draw(canvas, spot, whole=pointed or unhurried)

    def _side_buttons(self) -> Iterator[Widget]:
        hint, style = self.app.input.hint, theme.BODY.but(size=16)
        if self.has_speed_button:
            yield speed_button(self.app)
        if len(self.battle.encounter.beasts) > 1:
            key = hint(Action.TARGET)
            words = _("Target ({key})").format(key=key) if key else _("Next target")
            rule = _("Attacks go for the nearest enemy, unless you pick another.")
            tip = Tip(_("Next target"), rule)
            yield Button(
                "target", SIDE, words, self._next_target, tip=tip, style=style, repeatable=True
            )
        if self.speed == WAITS_FOR_KEYS:
            key = hint(Action.UNDO)
            words = _("Wait ({key})").format(key=key) if key else _("Wait")
            tip = Tip(_("Wait"), _("Time stands still until you act. This lets a moment pass."))
            place = SIDE.move(0, SIDE.h + 10)
            yield Button(
                "wait", place, words, self.clock.grant, tip=tip, style=style, repeatable=True
            )

    def draw(self, canvas: Canvas) -> None:
        hunt, now = self.battle, self.motion.now
        self.feedback.chain.draw(canvas, hud.CHAIN)
        team = self._team_on_show
        attack_warnings.draw_threats(canvas, hunt, now)
        if team:
            fighters.draw_target(canvas, hunt, team, self.motion)
            draw_reach_rings(canvas, hunt, team, self.motion, self.app.input.hint)
            if ring := prompts.closing_ring(hunt, team):
                attack_warnings.draw_area(canvas, ring, theme.GLOW)
            self._panel.draw_on_field(canvas, hunt, team, self.feet_of(0))
        if self.player_input.destination:
            canvas.ellipse(
                around(on_stage(*self.player_input.destination), 26, 13), theme.GLOW, width=2
            )
        fighters.draw_fighters(canvas, hunt, self.view, self.motion, team)
        for each in hunt.teams:
            if each is not team and (name := self.session.player_name(each.seat)):
                fighters.draw_player_name(canvas, name, self.view[each.active], self.motion)
        for missile in hunt.missiles:
            attack_warnings.draw_missile(canvas, hunt, missile, now)

    def draw_in_front(self, canvas: Canvas) -> None:
        if team := self._team_on_show:
            fighters.draw_own_hero(canvas, self.battle, self.view, self.motion, team)
        if team and self._prompt:
            key, feet = self.app.input.hint(self._prompt), self.feet_of(team.active)
            prompts.draw_prompt(canvas, self._prompt, key, feet, fighters.HERO_HEIGHT)

    def keep_clear(self) -> list[Rect]:
        hero = self._followed.active
        return [fighters.room_taken(self.view[hero], self.feet_of(hero))]

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        self.countdown.draw(canvas, self.battle, self._followed)
        self.app.controls.touch.draw_stick(canvas)
