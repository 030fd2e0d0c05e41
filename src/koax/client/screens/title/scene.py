"""The main menu."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.player_files import ask_for_file, export_everything
from koax.client.screens.common.seeds import fresh_seed
from koax.client.screens.title.first_duel import first_duel
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Label,
    Puppet,
    Rect,
    Scene,
    Tip,
    Widget,
    around,
    column,
    grid,
    overshoot,
    theme,
)
from koax.client.views.achievements import toast_achievement
from koax.client.views.saves import describe_save
from koax.core.journey.achievement_definitions import Achievement
from koax.core.journey.content import Content
from koax.core.party.party import KeptSkill
from koax.core.setup import Setup
from koax.storage.profile import WaitingChoice
from koax.text.progress import announce
from koax.text.translation import _

LETTERS = {"K": 452, "O": 574, "A": 702, "X": 822}
LETTER_HEIGHT = 122
RELIEF = ((9, theme.BLACK), (6, theme.BLACK), (3, theme.CLAY), (0, theme.CREAM))
TITLE = theme.Style("title", 150, theme.CREAM, "center")
MENU = Rect(450, 254, 380, 430)
TALL, SHORT, GAP = 52, 42, 8
FROG, MAGE, GRAN = (338, 668), (930, 672), (130, 660)
LAST_CHAPTER = "the_answer"
"""Once it is told, the ghost of the frog's grandmother stands in the menu, and croaks back."""
CROAK_SECONDS = 7


class Entry(NamedTuple):
    key: str
    text: str
    icon: str
    then: Callable[[], object]
    tip: Tip | None = None
    disabled: str | None = None


class TitleScene(Scene):
    background = "menu"
    aligned_background = True
    music = "menu"
    ambience = "swamp"
    motes = theme.GOLD

    def __init__(self, home: HomeLike) -> None:
        super().__init__(home.app)
        self._home = home
        self._age = 0.0
        self._frog, self._mage = Puppet("frog", 190), Puppet("mage", 170, facing=-1)
        self._wisp = Puppet("bog_wisp", 84)
        self._gran = Puppet("gran", 130) if LAST_CHAPTER in home.store.story.told else None
        if self._gran:
            self._gran.ghost = True
        # One who left during the practice Duel has heard the prologue, and no more.
        self._is_new_player = (
            not home.store.profile.lifetime.journeys and len(home.store.story.told) <= 1
        )
        self.first_focus = "begin" if self._is_new_player else "new"
        if home.store.saves.autosave() and not home.seed:
            self.first_focus = "continue"

    def _main_entries(self) -> Iterator[Entry]:
        home = self._home
        if save := home.store.saves.autosave():
            tip = Tip(_("Continue"), describe_save(save))
            yield Entry("continue", _("Continue"), "play", partial(home.load, save.id), tip)
        elif self._is_new_player:
            tip = Tip(_("Begin"), _("A practice Duel, and then a journey with the usual heroes."))
            yield Entry("begin", _("Begin"), "play", self._begin, tip)
        new = _("Choose your heroes") if self._is_new_player else _("New journey")
        yield Entry("new", new, "move", partial(self._open_new_journey, daily=False))
        tip = Tip(_("Play online"), _("A journey or one fight, for two to four friends."))
        yield Entry("online", _("Play online"), "party", self._open_online, tip)
        if home.store.profile.waiting:
            tip = Tip(_("A skill is waiting"), _("A party that ended left one skill to keep."))
            yield Entry("keep", _("Keep a skill"), "kept", self._offer_skill, tip)

    def _other_entries(self) -> Iterator[Entry]:
        """The smaller buttons, in two columns. There is room for ten."""
        app, home = self.app, self._home
        daily = Tip(_("Daily journey"), _("The same seed for everyone today, with no kept skills."))
        yield Entry(
            "daily", _("Daily"), "calendar", partial(self._open_new_journey, daily=True), daily
        )
        nothing = None if home.store.saves.list(1) else _("Nothing has been saved yet.")
        yield Entry(
            "load", _("Load"), "book", lambda: home.navigator.open_load(home), disabled=nothing
        )
        yield Entry("records", _("Records"), "trophy", self._open_records)
        yield Entry("codex", _("Codex"), "history", self._open_codex)
        yield Entry("practice", _("Practice"), "duel", self._open_practice)
        yield Entry("mods", _("Mods"), "cauldron", lambda: home.navigator.open_mods(home))
        tip = Tip(_("Export"), _("Your saves, progress, replays, options and mods, as one file."))
        yield Entry("export", _("Export"), "save", partial(export_everything, home), tip)
        tip = Tip(_("Import"), _("Open a file: an export from another device, a mod or a replay."))
        yield Entry("import", _("Import"), "search", partial(ask_for_file, home), tip)
        yield Entry("options", _("Options"), "settings", lambda: home.navigator.open_options(app))
        yield Entry("quit", _("Quit"), "moon", app.quit)

    def build(self) -> Iterator[Widget]:
        motto = _("A frog and his friends cross the underworld")
        style = theme.Style("italic", 22, theme.GOLD, "center", outline=True)
        yield Label(Rect(360, 212, 560, 34), motto, style)
        main, other = list(self._main_entries()), list(self._other_entries())
        rows = math.ceil(len(other) / 2)
        wanted = len(main) * (TALL + GAP) - GAP, rows * (SHORT + GAP) - GAP
        heights = [height * min(1, (MENU.h - GAP) / sum(wanted)) for height in wanted]
        top = MENU.y + (MENU.h - sum(heights) - GAP) / 2
        upper = Rect(MENU.x, top, MENU.w, heights[0])
        lower = Rect(MENU.x, upper.bottom + GAP, MENU.w, heights[1])
        cells = [*column(upper, len(main), GAP), *grid(lower, 2, rows, GAP)]
        for (key, text, icon, then, tip, why), cell in zip([*main, *other], cells, strict=False):
            style = theme.NAME.but(size=24 if cell.w == MENU.w else 18)
            yield Button(key, cell, text, then, icon=icon, style=style, tip=tip, disabled=why)

    def _begin(self) -> None:
        home = self._home
        if content := home.content():
            setup = home.progress(content).setup(Setup(home.seed or fresh_seed()))
            duel = first_duel(content, setup)
            met = tuple(each for each in content.encounters if each == duel.fight)
            home.start(duel, then=replace(setup, just_met=met))

    def _open_new_journey(self, *, daily: bool) -> None:
        if content := self._home.content():
            self._home.navigator.open_new_journey(self._home, content, daily=daily)

    def _open_records(self) -> None:
        if content := self._home.content():
            self._home.navigator.open_records(self._home, content)

    def _open_codex(self) -> None:
        if content := self._home.content():
            self._home.navigator.open_codex(self._home, content)

    def _open_practice(self) -> None:
        if content := self._home.content():
            self._home.navigator.open_practice(self._home, content)

    def _open_online(self) -> None:
        if content := self._home.content():
            self._home.navigator.open_online(self._home, content)

    def _offer_skill(self) -> None:
        home = self._home
        if not (content := home.content()):
            return
        if choices := home.store.profile.waiting_choices(content):
            keep = partial(self._keep, content, choices[0])
            home.navigator.open_keep_skill(self.app, content, choices[0].offers, keep)
        else:
            why = _("Its skills are kept already, or belong to a mod that is switched off.")
            self.app.notice(_("Nothing to keep just now"), why)

    def _keep(self, content: Content, choice: WaitingChoice, skill: KeptSkill) -> None:
        def claim() -> list[Achievement]:
            self._home.store.claim(choice, skill)
            return self._home.store.award_for_kept_skills(content, just_kept=True)

        for achievement in self._home.attempt(claim) or ():
            toast_achievement(self.app, announce(content, achievement))

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        for puppet in (self._frog, self._mage, self._wisp):
            puppet.update(seconds)
        if self._gran:
            self._gran.update(seconds)
        if (before + 5) // CROAK_SECONDS < (self._age + 5) // CROAK_SECONDS:
            self._croak(aloud=self._age < CROAK_SECONDS)
        self._home.show_storage_warnings()

    def on_click(self, point: tuple[float, float]) -> bool:
        if poked := self._frog.rect(FROG).collidepoint(point):
            self._croak(aloud=True)
        return poked

    def _croak(self, *, aloud: bool) -> None:
        self._frog.play("cheer")
        self.effects.floating(_("Brekekekex!"), self._frog.rect(FROG).midtop, theme.CREAM, 24)
        if self._gran:
            self._gran.play("cheer")
            self.effects.floating(_("Koax, koax!"), self._gran.rect(GRAN).midtop, theme.GLOW, 24)
        if aloud:
            self.app.audio.play("croak")

    def draw(self, canvas: Canvas) -> None:
        canvas.glow((1176, 548), 110, theme.GLOW, alpha=0.1 + 0.25 * canvas.pulse(3.1))
        drift = canvas.time / 5
        self._wisp.facing = 1 if math.cos(drift) > 0 else -1
        above = 330 + 70 * math.sin(drift), 400 + 14 * math.sin(drift * 6)
        self._wisp.draw(canvas, above, shadow=False)
        if self._gran:
            self._gran.draw(canvas, GRAN, shadow=False)
        self._frog.draw(canvas, FROG)
        self._mage.draw(canvas, MAGE)
        self._draw_title(canvas)

    def _draw_title(self, canvas: Canvas) -> None:
        """The letters spring up one after another, and then bob."""
        canvas.glow((640, LETTER_HEIGHT), 260, theme.TERRACOTTA, alpha=0.3 + 0.2 * canvas.pulse(4))
        style = TITLE.but(size=TITLE.size / canvas.text_scale)
        for place, (letter, x) in enumerate(LETTERS.items()):
            arrived = min(1, max(0, self._age * 2.2 - place * 0.3))
            y = LETTER_HEIGHT + 60 * (1 - overshoot(arrived)) + 5 * math.sin(self._age * 2 - place)
            for depth, ink in RELIEF:
                with canvas.layer():
                    box = around((x + depth * 0.6, y + depth), 200, 220)
                    canvas.text(letter, box, style.but(color=ink), alpha=min(1, arrived * 3))
        canvas.rule((640, 202), 460, theme.TERRACOTTA)
