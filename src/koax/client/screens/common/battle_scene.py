"""The base class of the Duel, Skirmish and Hunt screens."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar, cast

from koax.client.screens.common.game_scene import GameScene
from koax.client.screens.common.scenery import scenery_of
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import SAFE, Action, Canvas, Hotspot, Point, Rect, Widget, theme
from koax.client.views.banner import draw_banner
from koax.client.views.battle_view import BattleView
from koax.client.views.boss_plaque import BossPlaque
from koax.client.views.bosses import chief_of
from koax.client.views.event_feedback import Feedback
from koax.client.views.relics import TOP_ROW, draw_relic, relic_cells, relic_spots
from koax.core.messages import Event
from koax.core.party.battle import PartyBattle
from koax.core.rules.commands import Pause, Resume
from koax.core.rules.events import BattleFinished, RewardsGranted
from koax.core.rules.fighter import Fighter

Kind = TypeVar("Kind", bound=PartyBattle)

BANNER_SECONDS = 2.4
BANNER_SKIPPABLE_AT = 0.3
"""The fraction of the banner's time after which it may be skipped."""
RELICS = Rect(TOP_ROW.x, TOP_ROW.y, TOP_ROW.w, 33)
"""A little lower than on the journey, since the fights' gauges begin right under the border."""
BACKGROUNDS_PER_MAP = 2
MOTES = {"phlegethon": theme.ELEMENT_COLORS["fire"], "cocytus": theme.ELEMENT_COLORS["ice"]}


class BattleScene(GameScene, Generic[Kind]):
    """Subclasses implement `height_of` and `feet_of`, and extend `animate` for their own events."""

    room_for_words: Rect = SAFE
    boss_plaque: Rect = Rect(430, 38, 420, 62)
    """Where the rule and the phase are shown, in a fight that has either."""
    phase_notice: Rect = Rect(330, 180, 620, 150)
    on_look_around: Callable[[], object] | None = None
    """Set by a fight whose tooltips cannot take focus while it runs. The pause menu offers it."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.game.battle is not None
        self._battle: PartyBattle = session.game.battle
        self.encounter = self.content.encounters[self._battle.setup.encounter]
        self.scenery = scenery_of(self.game, self.encounter)
        """The prefix of the ids of this map's backgrounds and tiles."""
        variant = self._battle.setup.entropy % BACKGROUNDS_PER_MAP + 1
        self.background = self.encounter.backdrop or f"{self.scenery}_{variant}"
        self.music = "boss" if self.encounter.tier == "boss" else "fight"
        self.motes = MOTES.get(self.scenery, theme.GOLD)
        self.view = BattleView(self._battle, self.height_of)
        self.feedback = Feedback(self, self.view, self.feet_of, self.room_for_words)
        self._plaque: BossPlaque | None = None
        if self.encounter.rule or chief_of(self.content, self.encounter).phases:
            self._plaque = BossPlaque(
                self.view,
                self.encounter,
                self.boss_plaque,
                self.phase_notice,
                lambda phase: session.say("boss_phase", phase=phase),
            )
        self._rewards: RewardsGranted | None = None
        self._pending_result: bool | None = None
        self._banner: tuple[bool, float] | None = None

    @property
    def battle(self) -> Kind:
        """The fight's current state, or its final state once the journey has moved on."""
        if self._is_current():
            self._battle = cast("PartyBattle", self.game.battle)
        elif (ended := self.session.ended_battle) and ended.setup == self._battle.setup:
            self._battle = ended
        return cast("Kind", self._battle)

    def height_of(self, fighter: Fighter) -> float:
        raise NotImplementedError

    def feet_of(self, fighter_id: int) -> Point:
        raise NotImplementedError

    def animate(self, event: Event) -> None:
        """Queue one event on the timeline; in real time, show it at once."""
        if self.real_time:
            self.feedback.show(event)
        else:
            self.feedback.queue(event)

    def relic_spots(self) -> Iterator[Widget]:
        """They only explain: the row is drawn as one picture, which takes a frame less time."""
        for spot in relic_spots(self.battle.party, RELICS):
            yield Hotspot(spot.key, spot.rect, tip=spot.tip, ring=spot.rect.w / 2 + 3)

    def boss_spots(self) -> Iterator[Widget]:
        if self._plaque:
            yield self._plaque.spot()

    def fits(self) -> bool:
        return self._is_current() and self.battle.won is None

    def show(self, events: list[Event]) -> None:
        self.view.battle = self.battle
        self.feedback.expect(events)
        for index, event in enumerate(events):
            if isinstance(event, BattleFinished):
                # What follows belongs to the journey, or even to its next fight.
                self._conclude(event.won, events[index:])
                return
            self.animate(event)

    def refresh(self) -> None:
        if self.fits() and not self.real_time and not self.timeline.busy:
            self.view.sync(self.battle)
        super().refresh()

    def preload(self, canvas: Canvas) -> None:
        self.app.audio.preload()
        self.effects.preload(canvas)
        for fighter in self.view:
            fighter.puppet.preload(canvas)

    def update(self, seconds: float) -> None:
        if self._pending_result is not None and not self.timeline.busy:
            self._show_banner(self._pending_result)
        super().update(seconds)
        self.view.update(seconds)
        self.feedback.update(seconds)
        if self._plaque:
            self._plaque.update(seconds)
            if not (self.real_time or self.timeline.busy):
                self._plaque.dismiss_notice()  # It would hide the next decision.
        # A fight that was saved while paused opens with its pause menu.
        alone = not (self.session.watching or self.session.shared)
        if self.battle.paused and self is self.app.scene and alone:
            self.pause()

    def keep_clear(self) -> list[Rect]:
        """What floating words must not cover."""
        return []

    def draw_in_front(self, canvas: Canvas) -> None:
        """Draw what neither effects nor floating words may hide."""

    def draw_over(self, canvas: Canvas) -> None:
        self.feedback.callouts.draw(canvas, self.keep_clear())
        self.draw_in_front(canvas)
        self._draw_relics(canvas)
        if self._banner:
            won, progress = self._banner
            draw_banner(canvas, won, self._rewards, progress)
        elif self._plaque:
            self._plaque.draw_notice(canvas)

    def _draw_relics(self, canvas: Canvas) -> None:
        held = self._battle.party.relics
        if not held:
            return

        def paint() -> None:
            for relic, cell in zip(held, relic_cells(RELICS, len(held)), strict=True):
                draw_relic(canvas, self.content.relics[relic], cell)

        row = Rect(RELICS.x, RELICS.y, min(RELICS.w, RELICS.h * len(held)), RELICS.h)
        canvas.sprite(("relics", *held), row, paint)
        for link in self.feedback.chain.links:
            if link.flash and link.origin in held:
                cell = relic_cells(RELICS, len(held))[held.index(link.origin)]
                canvas.circle(cell.center, cell.w / 2 + 3, theme.GLOW, width=4)

    def on_action(self, action: Action) -> bool:
        if action is Action.PAUSE:
            self.pause()
        elif action is Action.CHART:
            self.open_chart()
        return action in (Action.PAUSE, Action.CHART)

    def skip_banner(self) -> bool:
        """Skip the banner, but not at once: in real time the player may still be attacking."""
        if self._banner is None or self._banner[1] < BANNER_SKIPPABLE_AT:
            return False
        self.timeline.skip()
        return True

    def pause(self) -> None:
        if self.fits():
            if not self.battle.paused:
                self.send(Pause(seat=self.session.seat), quietly=True)
            navigator = self.session.navigator
            navigator.open_pause_menu(self.session, self._resume_fight, self.on_look_around)

    def open_chart(self) -> None:
        self.session.navigator.open_element_chart(self.app, self.content)

    def _resume_fight(self) -> None:
        self.send(Resume(seat=self.session.seat), quietly=True)

    def _is_current(self) -> bool:
        now = self.game.battle
        return now is not None and now.setup == self._battle.setup

    def _conclude(self, won: bool, events: list[Event]) -> None:
        self._rewards = next((each for each in events if isinstance(each, RewardsGranted)), None)
        self.timeline.wait(0.3).call(lambda: self._show_banner(won))

    def _show_banner(self, won: bool) -> None:
        # Skipping the last blow must not skip the banner too: it waits for the next frame.
        self._pending_result = won if self.timeline.skipping else None
        if self.timeline.skipping:
            return

        def begin() -> None:
            self.feedback.sound("level_up" if won else "clash_lost")
            for fighter in self.view:
                if fighter.alive and fighter.is_enemy != won:
                    fighter.puppet.play("cheer")

        def advance(progress: float) -> None:
            self._banner = won, progress

        self.timeline.call(begin).during(BANNER_SECONDS, advance)
