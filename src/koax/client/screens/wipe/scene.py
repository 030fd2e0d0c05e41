"""The game-over screen: the cause, the statistics, and go on, start anew, load, menu or quit."""

from collections.abc import Iterator

from msgspec.structs import replace

from koax.client.screens.common.carried_skills import CarriedSkillsScene, classes_with_a_choice
from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.relic_list import relics_panel
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Icon,
    Label,
    Panel,
    Rect,
    Tip,
    Widget,
    row,
    spread,
    theme,
)
from koax.client.views.statistics import statistics_panel
from koax.client.views.tooltips import lines
from koax.core.journey.commands import KeepSkill, Restart
from koax.core.journey.content import Content
from koax.core.journey.wipe_and_victory import Wipe, keepable_skills
from koax.core.party.party import KeptSkill
from koax.core.rules.battle import RIVER
from koax.text.names import name_of, origin_name
from koax.text.translation import _, ngettext

PLAQUE = Rect(520, 190, 736, 340)
RELICS = Rect(24, 386, 486, 144)


def cause_of(content: Content, wipe: Wipe) -> str:
    if wipe.origin == RIVER:
        return _("The fight went on too long, and the river rose over the last hero.")
    blow = origin_name(content, wipe.origin)
    if wipe.killer is None:
        return _("The last hero died of {blow}.").format(blow=blow)
    killer = name_of(content, "enemies", wipe.killer)
    if wipe.origin == wipe.killer:  # One of its powers, which go by its own name.
        return _("{killer} killed the last hero.").format(killer=killer)
    return _("{killer} killed the last hero with {blow}.").format(killer=killer, blow=blow)


def how_near(content: Content, wipe: Wipe) -> str:
    """What was left of the enemy. Empty if that is not known."""
    encounter, count = content.encounters[wipe.encounter], wipe.enemies_left
    if not count:
        return ""
    if encounter.kind == "skirmish":
        words = ngettext("{count} enemy was left.", "{count} enemies were left.", count)
        return words.format(count=count)
    enemy = name_of(content, "enemies", encounter.enemy_ids[0])
    return _("{enemy} had {percent}% health left.").format(enemy=enemy, percent=wipe.health_left)


class WipeScene(JourneyScene):
    phase_kind = Wipe
    background = "game_over"
    music = "game_over"
    motes = theme.GLOW
    first_focus = "go_on"
    relics_on_bar = False

    def build_stage(self) -> Iterator[Widget]:
        session, wipe, offers = self.session, self.journey.phase, keepable_skills(self.journey)
        assert isinstance(wipe, Wipe)
        title = theme.TITLE.but(size=58, color=theme.BONE)
        yield Label(Rect(PLAQUE.x, 106, PLAQUE.w, 78), _("Game over"), title)
        yield Panel(PLAQUE)
        x, width = PLAQUE.x + 30, PLAQUE.w - 60
        cause = theme.BODY.but(size=21, align="center")
        told = lines(cause_of(self.content, wipe), how_near(self.content, wipe))
        yield Label(Rect(x, PLAQUE.y + 14, width, 66), told, cause)
        yield from statistics_panel(self.game, session.seconds, Rect(x, PLAQUE.y + 84, width, 154))
        legacy = _("Go on to keep one skill for good. Then this map begins again.")
        legacy = (
            legacy if offers else _("There is no skill to keep. Go on, and this map begins again.")
        )
        style = theme.BODY.but(color=theme.GOLD if offers else theme.MUTED, align="center")
        yield Label(Rect(x, PLAQUE.y + 240, width, 36), [Icon("kept"), " ", legacy], style)
        price = _(
            "The price: all that was won on this map is lost, and a win after a wipe opens no "
            "harder difficulty."
        )
        yield Label(Rect(x, PLAQUE.y + 276, width, 48), price, theme.SMALL.but(align="center"))
        yield from relics_panel(self.app, self.game.party, RELICS)
        yield from self.build_progress()

        go_on, anew, load, menu, quit_ = row(Rect(24, 622, 1232, 56), 5, 12)
        yield Button(
            "go_on", go_on, _("Go on"), self._go_on, icon="play", disabled=session.barred()
        )
        if session.home and not session.shared:
            yield Button("new", anew, _("New journey"), self._start_anew, icon="lily")
        waits = Tip(_("The choice of a skill will wait for you.")) if offers else None
        no_saves = None if session.home else _("There are no saved games here.")
        yield Button("load", load, _("Load"), self._load, icon="book", tip=waits, disabled=no_saves)
        yield Button("menu", menu, _("Main menu"), session.leave, icon="pause", tip=waits)
        yield Button("quit", quit_, _("Quit"), self.app.quit, icon="moon", tip=waits)

    def _go_on(self) -> None:
        if offers := keepable_skills(self.journey):
            self.session.navigator.open_keep_skill(self.app, self.content, offers, self._keep)
        else:
            self._restart(Restart())

    def _start_anew(self) -> None:
        """The skill is kept first, so that the new heroes set out with it."""
        session, home = self.session, self.session.home
        assert home is not None

        def leave(kept: KeptSkill | None = None) -> None:
            if kept:
                session.send(KeepSkill(kept.hero_class, kept.skill))
            session.leave()
            if content := home.content():
                session.navigator.open_new_journey(home, content, daily=False)

        if offers := keepable_skills(self.journey):
            session.navigator.open_keep_skill(self.app, self.content, offers, leave)
        else:
            leave()

    def _keep(self, kept: KeptSkill) -> None:
        self._restart(KeepSkill(kept.hero_class, kept.skill), kept)

    def _restart(self, command: KeepSkill | Restart, *newly_kept: KeptSkill) -> None:
        """First let the player choose the kept skills to carry, if there is a choice."""
        party = self.game.party
        kept, limit = (*party.kept, *newly_kept), party.kept_limit
        classes = [each.hero_class for each in newly_kept] + [e.hero_class for e in party.heroes]
        if not limit or not (classes := classes_with_a_choice(classes, kept, limit)):
            self.send(command)
            return
        self.app.push(
            CarriedSkillsScene(
                self.app,
                self.content,
                classes,
                kept,
                wished=party.carried,
                limit=limit,
                on_done=lambda carried: self.send(replace(command, carried=carried)),
            )
        )

    def _load(self) -> None:
        if self.session.home:
            self.session.navigator.open_load(self.session.home)

    def draw(self, canvas: Canvas) -> None:
        heroes = self.game.party.heroes
        for hero, x in zip(heroes, spread(heroes, 270, 320, 130), strict=True):
            puppet = self.hero_puppet(hero, 190)
            puppet.ghost = True
            puppet.draw(canvas, (x, 350 + 10 * canvas.pulse(3 + hero.id)))
