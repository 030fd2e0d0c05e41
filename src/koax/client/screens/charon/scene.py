"""The Charon screen: heroes level up, buy skills, pay fares and take cards back."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.charon.skill_offer import SkillOfferScene
from koax.client.screens.charon.spare_cards import SpareCardsScene
from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Icon,
    Label,
    Panel,
    Piece,
    Point,
    Puppet,
    Rect,
    ScrollList,
    Step,
    Tip,
    Widget,
    spread,
    theme,
)
from koax.client.views.fitting import name_to_fit
from koax.client.views.hero_stats import count_points, level_meaning
from koax.client.views.jetty import CHARON, JETTY
from koax.client.views.short_text import shortened
from koax.client.views.tooltips import lines
from koax.core.journey.charon import AtCharon, fare_owed
from koax.core.journey.commands import Leave, LevelUp, PayFare
from koax.core.journey.events import LevelGained, MarkRemoved
from koax.core.messages import Event
from koax.core.party.hero import Hero
from koax.core.party.history import SkillUnlocked
from koax.core.party.levels import levels_waiting
from koax.text.grammar import coins, listed
from koax.text.map_events import describe_fare
from koax.text.translation import _

HERO_HEIGHT = 180
SPEECH = Rect(400, 128, 420, 136)
FARES = Rect(24, 128, 360, 208)
PLATES = Rect(20, 584, 1052, 100)


class CharonScene(JourneyScene):
    phase_kind = AtCharon
    background = "charon"
    aligned_background = True
    music = "charon"
    motes = theme.GLOW
    heroes_remark = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._charon = Puppet("charon", 300, facing=-1)
        self._remark = session.speaking.greeting() if session.speaking else ""
        living = self.game.party.living
        line = spread(living, JETTY[0] - 20, 330, 125)
        self._feet: dict[int, Point] = {
            hero.id: (x, JETTY[1]) for hero, x in zip(living, line, strict=True)
        }
        self.first_focus = self._next_step()
        self._learner: int | None = None
        self._levelling: int | None = None
        """The hero whose level this player has asked for, and whose threads will then open."""

    def _next_step(self) -> str:
        """The key of the first thing that is left for this player to do."""
        for hero in self._own_heroes():
            if levels_waiting(self.content, hero):
                return f"level:{hero.id}"
            if hero.threads:
                return f"threads:{hero.id}"
        return "leave"

    def _own_heroes(self) -> list[Hero]:
        return [hero for hero in self.game.party.living if not self.session.barred(hero.owner)]

    def enter(self) -> None:
        """Start the lesson once a hero has earned a level, skipping the steps already done."""
        learner = max(self._own_heroes(), key=self._steps_done, default=None)
        if learner is None or (done := self._steps_done(learner)) < 0:
            return
        self._learner = learner.id
        level = _("A level is waiting, and with it a new skill. Confirm it.")
        thread = _("Each level gives a skill point. Spend it: pull one of three threads of fate.")
        leave = _(
            "Do the same for each hero: the tree beside their threads shows where skills lead. "
            "Then walk on. Leaving saves each living hero: one who dies comes back at the next "
            "jetty."
        )
        steps = [
            Step(level, f"level:{self._learner}", until="levelled"),
            Step(thread, f"threads:{self._learner}", until="pulled"),
            Step(leave, "leave", until="left"),
        ]
        self.teach("charon", steps[done:])

    def _steps_done(self, hero: Hero) -> int:
        """How many of the lesson's steps the hero has done, or -1 if it cannot begin yet."""
        if hero.points < hero.level - 1:
            return 2
        if hero.threads and not levels_waiting(self.content, hero):
            return 1
        return 0 if levels_waiting(self.content, hero) else -1

    def build_stage(self) -> Iterator[Widget]:
        if self._remark:
            yield Panel(SPEECH, finish="cream")
            voice = theme.FLAVOR.but(size=20, color=theme.BLACK)
            yield Label(SPEECH.inflate(-52, -32), self._remark, voice)
        living = self.game.party.living
        yield ScrollList("heroes", PLATES, living, self._build_plate, row_height=100, columns=4)
        if debtors := [hero for hero in living if fare_owed(self.journey, hero) is not None]:
            yield ScrollList("fares", FARES, debtors, self._fare_button, row_height=46)
        rule = _("Each living hero is saved. One who dies later comes back as saved.")
        yield Button(
            "leave",
            Rect(1084, 604, 178, 60),
            _("Walk on"),
            self._ask_leave,
            icon="save",
            tip=Tip(_("Leaving saves"), rule),
            disabled=self.session.barred_from_leaving(),
        )

    def _build_plate(self, hero: Hero, plate: Rect) -> Iterator[Widget]:
        session, push = self.session, self.app.push
        yield Panel(plate, finish="plain")
        name = Rect(plate.x + 12, plate.y + 8, plate.w - 136, 32)
        style = theme.NAME.but(size=18)
        yield Label(name, name_to_fit(self.app.canvas, hero.name, name.w, style), style)
        growth: list[Piece] = [Icon("level"), f" {hero.level}  ", Icon("point"), f" {hero.points}"]
        kept = _("{points} to spend. Points that are not spent are kept.")
        yield Label(
            Rect(plate.right - 120, plate.y + 9, 108, 30),
            growth,
            theme.FIGURE.but(size=18, align="right"),
            key=f"points:{hero.id}",
            tip=Tip(
                _("Level {level}").format(level=hero.level),
                lines(level_meaning(), kept.format(points=count_points(hero.points))),
            ),
        )
        yield self._level_or_skill_button(hero, Rect(plate.x + 10, plate.y + 46, plate.w - 116, 44))
        yield Button(
            f"tree:{hero.id}",
            Rect(plate.right - 101, plate.y + 46, 43, 44),
            "",
            partial(session.navigator.open_skill_tree, session, hero.id),
            icon="tree",
            tip=Tip(_("Tree")),
        )
        yield Button(
            f"spares:{hero.id}",
            Rect(plate.right - 53, plate.y + 46, 43, 44),
            "",
            lambda: push(SpareCardsScene(session, hero.id)),
            icon="swap",
            tip=Tip(_("Take back a card")),
            disabled=None if hero.spare_cards else _("No card of this hero has been replaced."),
        )

    def _fare_button(self, hero: Hero, rect: Rect) -> Widget:
        fare = fare_owed(self.journey, hero) or 0
        words = _("Pay {coins} for {hero}").format(coins=coins(fare), hero=shortened(hero.name, 12))
        too_dear = _("Not enough coins.") if fare > self.journey.coins else None
        return Button(
            f"fare:{hero.id}",
            rect,
            words,
            partial(self.send, PayFare(hero.id)),
            icon="coin",
            style=theme.NAME.but(size=17),
            tip=Tip(_("Charon's fare"), describe_fare(self.content)),
            disabled=self.session.barred() or too_dear,
        )

    def _level_or_skill_button(self, hero: Hero, rect: Rect) -> Widget:
        style = theme.NAME.but(size=17)
        if levels_waiting(self.content, hero):
            rise = partial(self._level_up, hero)
            key, barred = f"level:{hero.id}", self.session.barred(hero.owner)
            return Button(
                key, rect, _("Level up"), rise, style=style, selected=True, disabled=barred
            )
        why = None
        if hero.points and not hero.threads:
            why = _("No skill is open, so the point is kept.")
        elif not hero.points:
            goal = self.content.tuning.xp_for_level(hero.level + 1)
            why = _("No point to spend. The next level comes at {xp} experience.").format(xp=goal)
        return Button(
            f"threads:{hero.id}",
            rect,
            _("Threads"),
            lambda: self.app.push(SkillOfferScene(self.session, hero.id)),
            style=style,
            selected=not why,
            disabled=why,
        )

    def _level_up(self, hero: Hero) -> None:
        self._levelling = hero.id
        self.send(LevelUp(hero.id, seat=hero.owner))

    def _offer_threads(self, hero: Hero) -> None:
        self._levelling = None
        if hero.threads and self is self.app.scene:
            self.app.push(SkillOfferScene(self.session, hero.id))

    def _leave(self) -> None:
        self.did("left")
        self.send(Leave())

    def _ask_leave(self) -> None:
        living = self._own_heroes()
        waiting = [hero.name for hero in living if levels_waiting(self.content, hero)]
        unspent = [hero.name for hero in living if hero.threads]
        if not waiting and not unspent:
            self._leave()
            return
        warnings = (
            (waiting, _("A level is still waiting for {heroes}.")),
            (unspent, _("There are still threads to pull for {heroes}.")),
        )
        sentences = [each.format(heroes=listed(names)) for names, each in warnings if names]
        words = lines(
            *sentences, _("Nothing is lost, but it does no good until the next Charon point.")
        )
        self.app.confirm(_("Walk on already?"), words, self._leave, yes=_("Walk on"), no=_("Stay"))

    def show(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, MarkRemoved) and event.hero in self._feet:
                self.hero_puppet(self.game.party.heroes[event.hero], HERO_HEIGHT).play("cheer")
                self.app.audio.play("coin")
                self.focus(self._next_step())
            if isinstance(event, LevelGained | SkillUnlocked) and event.hero in self._feet:
                puppet = self.hero_puppet(self.game.party.heroes[event.hero], HERO_HEIGHT)
                puppet.play("cheer")
                chest = puppet.rect(self._feet[event.hero]).center
                self.effects.sparks(chest, theme.GOLD, 36, 300, gravity=-200)
                self.app.audio.play("level_up")
                if isinstance(event, SkillUnlocked):
                    self.did("pulled")
                elif event.hero == self._learner:
                    self.did("levelled")
                if isinstance(event, LevelGained) and event.hero == self._levelling:
                    self._offer_threads(self.game.party.heroes[event.hero])
                elif self.focus_key == f"threads:{event.hero}" and self.fits():
                    self.focus(self._next_step())

    def update(self, seconds: float) -> None:
        self._charon.update(seconds)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._charon.draw(canvas, CHARON, shadow=False)
        tail = [(SPEECH.right - 70, SPEECH.bottom - 4), (SPEECH.right - 26, SPEECH.bottom - 4)]
        if self._remark:
            canvas.polygon([*tail, (SPEECH.right + 30, SPEECH.bottom + 40)], theme.CREAM)
        for hero in self.game.party.living:
            if feet := self._feet.get(hero.id):
                self.hero_puppet(hero, HERO_HEIGHT).draw(canvas, feet)
                self._draw_reminder(canvas, hero, (feet[0], feet[1] - HERO_HEIGHT - 22))

    def _draw_reminder(self, canvas: Canvas, hero: Hero, over: Point) -> None:
        """Draw an icon over a hero who has a level to confirm or a skill to pick."""
        waiting = levels_waiting(self.content, hero)
        if waiting or hero.threads:
            place = over[0], over[1] - 8 * canvas.pulse(1.8)
            canvas.glow(place, 52, theme.GOLD, alpha=0.8)
            canvas.icon("level" if waiting else "thread", place, 40)
