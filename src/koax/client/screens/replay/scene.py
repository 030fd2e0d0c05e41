"""The replay viewer's screen."""

from collections.abc import Callable, Iterator
from functools import partial

from koax.client.screens.common.navigation import Navigator
from koax.client.screens.replay.controls import PlaybackButton, SeekBar
from koax.client.screens.replay.embedded_stack import EmbeddedStack
from koax.client.screens.replay.session import ReplaySession, SpectatorSession
from koax.client.screens.replay.timeline import ReplayTimeline
from koax.client.ui.dialogs import Choice, Dialog
from koax.client.ui.input.actions import DIRECTIONS
from koax.client.ui.input.reader import Press
from koax.client.ui.toolkit import (
    Action,
    Button,
    Canvas,
    Label,
    Point,
    Rect,
    Scene,
    SceneStack,
    Tip,
    Widget,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.core.duel.duel import Duel
from koax.text.grammar import decimal
from koax.text.names import name_of
from koax.text.translation import _

PICTURE, BAR = Rect(0, 0, 1280, 630), Rect(0, 630, 1280, 90)
SEEK_BAR = Rect(14, 635, 1252, 26)
PLAYBACK_BUTTONS, SPEED = Rect(474, 667, 332, 40), Rect(820, 667, 170, 40)
CAPTION, INFO_BUTTONS = Rect(156, 665, 306, 46), Rect(1020, 667, 246, 40)
LEAVE = Rect(14, 667, 130, 40)
SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class ReplayScene(Scene):
    first_focus = "play"

    def __init__(
        self, app: SceneStack, replay_timeline: ReplayTimeline, navigator: Navigator
    ) -> None:
        super().__init__(app)
        self.replay_timeline = replay_timeline
        self.screen = EmbeddedStack(app, PICTURE)
        self.session = ReplaySession(self.screen, replay_timeline, navigator)
        self.speed: float = 1
        self._seek_target: int | None = None
        self._looking = False
        """Whether directions move over the picture, and not along the bar."""
        self._shown_playing = True
        spectator = SpectatorSession(app, replay_timeline.game, navigator)
        self._info_screens: dict[str, Callable[[], object]] = {
            "party": lambda: navigator.open_party(spectator),
            "history": lambda: navigator.open_history(spectator),
            "past": partial(self._open_turns_or_history, spectator),
            "chart": lambda: navigator.open_element_chart(app, replay_timeline.game.content),
            "menu": self.close,
        }

    def leave(self) -> None:
        self.screen.close()

    def build(self) -> Iterator[Widget]:
        if self.screen.running:
            yield Painting(PICTURE, lambda canvas, _rect: self.screen.paint(canvas))
        else:
            yield Label(Rect(140, 250, 1000, 60), _("The Fates unwind the thread…"), theme.TITLE)
            gauge = Rect(340, 330, 600, 18)
            yield Painting(
                gauge, lambda canvas, rect: canvas.bar(rect, self.replay_timeline.scanned)
            )
        yield Painting(BAR, self._draw_bar)
        yield Button("back", LEAVE, _("Back"), self.close, style=theme.NAME.but(size=17))
        if self.screen.running:
            yield SeekBar("thread", SEEK_BAR, self.replay_timeline, self._seek)
            yield from self._build_playback_buttons()
            yield from self._build_speed()
            yield from self._build_info_buttons()

    def _build_playback_buttons(self) -> Iterator[Widget]:
        replay_timeline, session = self.replay_timeline, self.session
        self._shown_playing = session.playing
        earlier, back, play, step, later = row(PLAYBACK_BUTTONS, 5, 8)

        def button(
            key: str, cell: Rect, sign: str, title: str, callback: Callable[[], None]
        ) -> Widget:
            # A tip that stayed up for as long as the button had focus would cover the fight.
            tip = Tip(title) if self.app.input.device == "mouse" or key != "play" else None
            return PlaybackButton(key, cell, "", callback, sign=sign, tip=tip)

        rewind = _("Previous fight") if len(replay_timeline.chapters) > 1 else _("To the start")
        skip = _("Next fight") if len(replay_timeline.chapters) > 1 else _("To the end")
        yield button(
            "earlier", earlier, "|<<", rewind, lambda: self._seek(replay_timeline.chapter_before())
        )
        yield button("step_back", back, "<|", _("One step back"), self._step_back)
        if session.playing:
            yield button("play", play, "||", _("Pause"), session.toggle)
        else:
            yield button("play", play, ">", _("Play"), session.toggle)
        yield button("step", step, "|>", _("One step on"), session.step)
        yield button(
            "later", later, ">>|", skip, lambda: self._seek(replay_timeline.chapter_after())
        )

    def _build_speed(self) -> Iterator[Widget]:
        slower, label, faster = row(SPEED, 3, 4)
        for key, cell, sign, title, way, shortcut in (
            ("slower", slower, "\N{MINUS SIGN}", _("Slower"), -1, Action.PAGE_PREVIOUS),
            ("faster", faster, "+", _("Faster"), 1, Action.PAGE_NEXT),
        ):
            change = partial(self._change_speed, way)
            style, tip = theme.Style("bold", 20), Tip(title)
            yield Button(
                key, cell, sign, change, style=style, tip=tip, shortcut=shortcut, repeatable=True
            )
        speed = decimal(self.speed) + "\N{MULTIPLICATION SIGN}"
        yield Label(label, speed, theme.Style("bold", 18, theme.GOLD, "center"))

    def _build_info_buttons(self) -> Iterator[Widget]:
        look, *cells = row(INFO_BUTTONS, 4, 8)
        tip = Tip(_("Look closer"), _("Move over the picture, to have each thing explained."))
        tip_shown = None if self._looking else tip
        yield Button(
            "look", look, "", self._look, icon="search", tip=tip_shown, selected=self._looking
        )
        buttons = (
            ("party", _("Party"), Action.PARTY),
            ("past", _("History"), Action.HISTORY),
            ("chart", _("Elements and reactions"), Action.CHART),
        )
        for (key, title, action), cell in zip(buttons, cells, strict=True):
            icon, callback = action.value, self._info_screens[key]
            yield Button(key, cell, "", callback, icon=icon, tip=Tip(title), shortcut=action)

    def _open_turns_or_history(self, spectator: SpectatorSession) -> None:
        battle = self.replay_timeline.game.battle
        if isinstance(battle, Duel):
            spectator.navigator.open_turn_history(self.app, battle)
        else:
            spectator.navigator.open_history(spectator)

    def _draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        left, top = canvas.to_stage((0, 0))
        canvas.box(Rect(left, rect.y, rect.w - 2 * left, rect.h - top + 1), theme.BLACK)
        if self.screen.running:
            canvas.text(self._caption(), CAPTION, theme.NAME.but(size=16, color=theme.GOLD))

    def _caption(self) -> str:
        game = self.replay_timeline.game
        if self.replay_timeline.finished:
            return _("The end of the replay")
        if game.battle:
            return name_of(game.content, "encounters", game.battle.setup.encounter)
        return name_of(game.content, "maps", game.journey.map) if game.journey else ""

    def _seek(self, move: int) -> None:
        """Seek on the next update: a drag may ask many times in one frame."""
        self._seek_target = move

    def _step_back(self) -> None:
        self.session.playing = False
        self._seek(self.replay_timeline.move - 1)

    def _change_speed(self, way: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + way, len(SPEEDS) - 1))]

    def _look(self) -> None:
        self._looking = not self._looking
        self.screen.point_at(None)
        if self._looking:
            self.session.playing = False
            self.screen.point_along(Action.DOWN)

    def on_press(self, press: Press) -> bool:
        """Escape is Pause and Back at once: as in the game, it first pauses."""
        pausing = Action.PAUSE in press.actions and self.screen.running and self.session.playing
        if pausing:
            self.session.toggle()
        return pausing

    def on_action(self, action: Action) -> bool:
        if self._looking and action in DIRECTIONS:
            self.screen.point_along(action)
        elif self._looking and action is Action.BACK:
            self._look()
        elif action is Action.BACK:
            self.close()
        elif action is Action.PAUSE and self.screen.running:
            self.session.toggle()
        else:
            return False
        return True

    def on_click(self, point: Point) -> bool:
        """The inner scene's party, history and chart buttons work. Any other click pauses."""
        if not (self.screen.running and PICTURE.collidepoint(point)):
            return False
        self.screen.point_at(point)
        key = self.screen.pointed.key if self.screen.pointed else ""
        self._info_screens.get(key.removeprefix("bar:"), self.session.toggle)()
        return True

    def update(self, seconds: float) -> None:
        if not self.replay_timeline.ready:
            self._scan()
            return
        session, screen = self.session, self.screen
        if self._seek_target is not None and self._seek_target != self.replay_timeline.move:
            session.seek(self._seek_target)
        self._seek_target = None
        self._looking = self._looking and self.focus_key == "look"
        if not self._looking:
            mouse = self.app.input.device == "mouse"
            screen.point_at(self.app.controls.pointer if mouse else None)
        # The screen applies the animation speed itself, and only outside a Hunt.
        seconds /= self.app.settings.animation_speed / 100
        held = session.frozen or (self.app.controls.mouse_down and self.focus_key == "thread")
        screen.advance(0 if held else seconds * self.speed)
        self.music, self.ambience = screen.scene.music or self.music, screen.scene.ambience
        if session.playing != self._shown_playing:
            self.refresh()

    def _stop_dialog(self, why: str) -> Scene:
        def show_record() -> None:
            self.session.navigator.open_replay_summary(self.app, self.replay_timeline.replay, why)

        choices = [Choice("watch", _("Watch")), Choice("result", _("Result"), show_record)]
        return Dialog(self.app, _("Part of this replay cannot be shown"), why, choices)

    def _scan(self) -> None:
        self.replay_timeline.scan()
        if self.replay_timeline.ready:
            self.session.show()
            self.focus("play")
        if self.replay_timeline.stop:
            self.app.push(self._stop_dialog(str(self.replay_timeline.stop)))
        if self.replay_timeline.damage:
            self.app.toast(
                _("It is shown only as far as it holds. {why}").format(
                    why=self.replay_timeline.damage
                )
            )
