"""The lobby screen: the players, their heroes and who is ready."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from koax.client.screens.online.invitation import build_invitation
from koax.client.screens.online.status_bar import SEAT_COLORS
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Chooser,
    Icon,
    Label,
    Panel,
    Piece,
    Puppet,
    Rect,
    Scene,
    SceneStack,
    Span,
    TextField,
    Tip,
    Widget,
    column,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.battle_view import puppet_for
from koax.client.views.classes import class_tip
from koax.client.views.difficulties import difficulty_tip
from koax.core.rules.encounter import FIGHT_KINDS
from koax.net import protocol as wire
from koax.net.address import Address
from koax.net.client import Client
from koax.net.limits import FEWEST_SEATS, MOST_SEATS
from koax.net.waiting import HOST
from koax.storage.progress import Progress
from koax.text.names import fight_name, name_of
from koax.text.progress import difficulty_label
from koax.text.translation import _

if TYPE_CHECKING:
    from koax.net.hosting import Hosting

SEATS = Rect(40, 160, 1200, 300)
CHOICES, SPECTATORS = Rect(40, 468, 700, 216), Rect(752, 468, 488, 216)
CENTERED = theme.BODY.but(align="center")
PUPPET_HEIGHT = 160
NOBODY = JOURNEY = ""


class LobbyScene(Scene):
    motes = theme.GOLD

    def __init__(
        self,
        app: SceneStack,
        progress: Progress,
        client: Client,
        server: Address | Hosting,
        leave: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self._content, self._client, self._leave = progress.content, client, leave
        self._progress = progress
        self._has_proposed = False
        """Whether this player, as the host, has sent the room what its profile has opened."""
        self._hosting = None if isinstance(server, Address) else server
        self._addresses = [server] if isinstance(server, Address) else []
        self._puppets: dict[tuple[int, int, str], Puppet] = {}
        self._roster: wire.Roster | None = None
        self._connected = False
        self._chosen_heroes: tuple[str, ...] = ()
        """The latest choice, so that a quick second press does not wait for the server."""

    def update(self, seconds: float) -> None:
        for puppet in self._puppets.values():
            puppet.update(seconds)
        before, client = self._roster, self._client
        if (before, self._connected) == (client.roster, client.connected):
            return
        self._roster, self._connected = client.roster, client.connected
        if self._hosting and client.connected and not self._addresses:
            self._addresses = self._hosting.public_addresses()
        if client.roster and client.connected and client.seat == HOST and not self._has_proposed:
            self._propose_own_progress(client.roster.plan)
        if before and client.roster and len(client.roster.players) > len(before.players):
            self.app.audio.play("croak")
        self.focus((self.focus_key or "") if before else "hero:0")

    def _propose_own_progress(self, plan: wire.Plan) -> None:
        """A difficulty that the room already has stands, if this host has opened it."""
        progress, self._has_proposed = self._progress, True
        own = replace(plan, locked=tuple(each.id for each in progress.locked))
        is_open = any(each.id == plan.difficulty for each in progress.difficulties)
        if not is_open and (usual := progress.usual_difficulty):
            own = replace(own, difficulty=usual.id)
        if own != plan:
            self._client.send(own)

    def on_back(self) -> None:
        self._leave()

    def build(self) -> Iterator[Widget]:
        roster = self._roster
        if roster is None:
            yield Panel(Rect(320, 240, 640, 240), _("Calling the ferry"))
            where = _("This computer") if self._hosting else str(self._addresses[0])
            yield Label(Rect(350, 316, 580, 70), where, CENTERED)
            yield Button("leave", Rect(520, 400, 240, 54), _("Cancel"), self._leave)
            return
        yield from build_invitation(self.app, self._client, self._addresses, self._hosting)
        for seat, cell in enumerate(row(SEATS, MOST_SEATS, 12)):
            yield from self._build_seat(roster, seat, cell)
        yield Panel(CHOICES, finish="plain")
        yield from self._build_choices(roster)
        yield Panel(SPECTATORS, finish="plain")
        yield from self._build_spectators(roster)

    def _build_seat(self, roster: wire.Roster, seat: int, cell: Rect) -> Iterator[Widget]:
        if seat >= len(roster.players):
            yield Panel(cell, finish="well")
            yield Painting(cell, _draw_empty_seat)
            yield Label(Rect(cell.x + 20, cell.y + 224, cell.w - 40, 60), _("Free"), theme.FLAVOR)
            return
        player = roster.players[seat]
        yield Panel(cell, finish="glaze" if seat == self._client.seat else "plain")
        yield Painting(cell, partial(self._draw_heroes, seat, player))
        name = theme.Style("bold", 22, SEAT_COLORS[seat], "center")
        yield Label(Rect(cell.x + 16, cell.y + 220, cell.w - 32, 34), player.name, name)
        state = _state_of(player, seat)
        yield Label(Rect(cell.x + 16, cell.y + 254, cell.w - 32, 30), state, CENTERED)
        if self._client.seat == HOST != seat:
            dismiss = partial(self._client.send, wire.Dismiss(seat))
            ask = partial(self.app.confirm, _("Free this seat?"), player.name, dismiss)
            place, tip = Rect(cell.right - 54, cell.y + 12, 42, 42), Tip(_("Free this seat"))
            yield Button(f"dismiss:{seat}", place, "×", ask, tip=tip, style=theme.FIGURE)

    def _draw_heroes(self, seat: int, player: wire.Player, canvas: Canvas, cell: Rect) -> None:
        center = cell.centerx, cell.y + 118
        if player.ready:
            canvas.glow(center, 140, theme.GOLD, alpha=0.45)
        canvas.tondo(center, 98)
        heroes = [each for each in player.heroes if each in self._content.classes]
        for place, hero in enumerate(heroes):
            if (key := (seat, place, hero)) not in self._puppets:
                self._puppets[key] = puppet_for(self._content.classes[hero], PUPPET_HEIGHT)
                self._puppets[key].play("cheer")
            self._puppets[key].ghost = not player.connected
            x = cell.centerx + (place - (len(heroes) - 1) / 2) * 96
            self._puppets[key].draw(canvas, (x, cell.y + 202))

    def _build_choices(self, roster: wire.Roster) -> Iterator[Widget]:
        content, seat, plan = self._content, self._client.seat, roster.plan
        first, second, fight, seed = column(CHOICES.inflate(-28, -24), 4, 5)
        if seat is not None and seat < len(roster.players):
            classes = {each: name_of(content, "classes", each) for each in content.classes}
            tips = {each.id: class_tip(content, each) for each in content.classes.values()}
            one, other = (*(self._chosen_heroes or roster.players[seat].heroes), NOBODY)[:2]
            yield Chooser(
                "hero:0",
                first,
                _("Your hero"),
                classes,
                one,
                lambda new: self._choose_heroes(new, other),
                tip=tips.get(one),
            )
            others = {NOBODY: _("Nobody"), **classes}
            yield Chooser(
                "hero:1",
                second,
                _("And with them"),
                others,
                other,
                partial(self._choose_heroes, one),
                tip=tips.get(other),
            )
        else:
            yield Label(first.union(second), _("You are only watching."), theme.FLAVOR)
        barred = None if seat == HOST else _("The host decides this.")
        fights, chosen = self._fights(plan), plan.fight or JOURNEY
        choose = partial(self._choose_plan, plan, seed=plan.seed)
        yield Chooser("plan", fight, _("To play"), fights, chosen, choose, disabled=barred)
        yield TextField(
            "seed",
            seed,
            _("Seed"),
            plan.seed[:32],
            partial(self._choose_plan, plan, chosen),
            placeholder=_("Random"),
            max_length=32,
            disabled=barred,
        )

    def _fights(self, plan: wire.Plan) -> dict[str, str]:
        content = self._content
        fights = {JOURNEY: _("The journey")}
        for kind in FIGHT_KINDS:
            fights[kind] = fight_name(kind)
        locked = {boss for unlock in self._progress.locked for boss in unlock.bosses}
        for each in content.encounters.values():
            if (each.tier == "boss" and each.id not in locked) or each.id == plan.fight:
                fights[each.id] = name_of(content, "encounters", each.id)
        return fights

    def _build_difficulty(self, plan: wire.Plan, rect: Rect) -> Iterator[Widget]:
        content = self._content
        chosen = content.difficulties.get(plan.difficulty or content.standard_difficulty or "")
        if chosen and plan.fight is None:
            yield Chooser(
                "difficulty",
                rect,
                _("Difficulty"),
                {
                    each.id: difficulty_label(each)
                    for each in (*self._progress.difficulties, chosen)
                },
                chosen.id,
                lambda new: self._client.send(replace(plan, difficulty=new)),
                tip=difficulty_tip(content, chosen),
                disabled=None if self._client.seat == HOST else _("The host decides this."),
            )

    def _build_spectators(self, roster: wire.Roster) -> Iterator[Widget]:
        seat, room = self._client.seat, SPECTATORS.inflate(-40, -32)
        names = ", ".join(roster.watchers) or _("Nobody is watching.")
        watchers: list[Piece] = [Icon("eye"), " ", names]
        yield from self._build_difficulty(roster.plan, Rect(room.x, room.y - 4, room.w, 44))
        yield Label(Rect(room.x, room.y + 44, room.w, 76), watchers, CENTERED.but(color=theme.BONE))
        leave, go = row(Rect(room.x, room.bottom - 60, room.w, 58), 2, 12)
        yield Button("leave", leave, _("Leave"), self._leave)
        if seat == HOST:
            start, barred = partial(self._client.send, wire.Start()), _why_not_start(roster)
            yield Button("start", go, _("Set out"), start, icon="move", disabled=barred)
        elif seat is not None and seat < len(roster.players):
            ready = roster.players[seat].ready
            toggle = partial(self._client.send, wire.Ready(not ready))
            yield Button("ready", go, _("Ready"), toggle, icon="check", selected=ready)

    def _choose_heroes(self, *heroes: str) -> None:
        self._chosen_heroes = tuple(filter(None, heroes))
        self._client.send(wire.Bring(self._chosen_heroes))

    def _choose_plan(self, plan: wire.Plan, fight: str, seed: str) -> None:
        self._client.send(replace(plan, fight=fight or None, seed=seed))


def _draw_empty_seat(canvas: Canvas, cell: Rect) -> None:
    center = cell.centerx, cell.y + 118
    canvas.circle(center, 96, theme.DARK_RED, alpha=0.3)
    canvas.icon("lily", center, 96, alpha=0.3 + 0.2 * canvas.pulse(3))


def _state_of(player: wire.Player, seat: int) -> list[Piece]:
    if not player.connected:
        return [Icon("moon"), " ", Span(_("Away"), theme.MUTED)]
    if seat == HOST:
        return [Icon("star"), " ", _("The host")]
    if player.ready:
        return [Icon("check"), " ", Span(_("Ready"), theme.GOOD)]
    return [Icon("cooldown"), " ", Span(_("Choosing…"), theme.MUTED)]


def _why_not_start(roster: wire.Roster) -> str | None:
    if len(roster.players) < FEWEST_SEATS:
        return _("Wait for a friend to join.")
    ready = all(player.ready for player in roster.players[HOST + 1 :])
    return None if ready else _("Not everyone is ready.")
