"""Draws the online status in the bottom border: who is connected, and who is waited for."""

from koax.client.screens.online.session import OnlineSession
from koax.client.ui.layout import BORDER
from koax.client.ui.toolkit import STAGE, Canvas, Icon, Piece, Rect, Span, theme
from koax.client.views.short_text import shortened
from koax.net.protocol import Player
from koax.net.waiting import running_hunt
from koax.text.grammar import listed
from koax.text.translation import _

LETTER_SIZE, NAME_SHOWN, GAP = 16, 7, 12
SEAT_COLORS = (theme.GOLD, "#8fd0f0", theme.GOOD, "#f0a0d0")


def draw_status_bar(canvas: Canvas, session: OnlineSession) -> None:
    players = _player_list(session)
    left = Rect(GAP, STAGE.bottom - BORDER, _width_of(canvas, players, STAGE.centerx), BORDER)
    _draw_label(canvas, players, left, theme.BLACK)
    if status := status_of(session):
        text, urgent = status
        words: list[Piece] = [Span(text, theme.BLACK if urgent else theme.CREAM)]
        width = _width_of(canvas, words, STAGE.right - left.right - 2 * GAP)
        middle = Rect(max(left.right + GAP, STAGE.centerx - width / 2), left.y, width, BORDER)
        _draw_label(canvas, words, middle, theme.GOLD if urgent else theme.BLACK)


def status_of(session: OnlineSession) -> tuple[str, bool] | None:
    """The status text, and whether it needs this player's attention."""
    client, players, battle = session.client, session.players, session.game.battle
    own = None if client.seat is None else players[client.seat]
    if session.game.over:
        return None
    if not client.connected:
        return _("The connection is lost. Calling again…"), True
    if own and own.stood_in_for:
        return _("A bot is playing for you. Press any key to take over."), True
    if not any(each.connected for each in players):
        return _("All the players are away."), False
    if battle and any(each.asks_pause for each in players):
        if playing := [each.name for each in players if each.connected and not each.asks_pause]:
            words = _("A pause is asked for. It needs {players} too.")
            return words.format(players=_names(playing)), not (own is None or own.asks_pause)
        return _("Paused, for as long as everyone asks."), False
    hunt = running_hunt(session.game)
    if own and own.awaited and not hunt:
        return _("Your turn"), True
    if session.awaited:
        return _("Waiting for {players}.").format(players=_names(session.awaited)), False
    return (_("Get ready!"), True) if hunt and hunt.tick == 0 else None


def _names(names: list[str]) -> str:
    return listed(names if len(names) == 1 else [shortened(name, NAME_SHOWN) for name in names])


def _player_list(session: OnlineSession) -> list[Piece]:
    client = session.client
    pieces: list[Piece] = []
    for player, color in zip(session.players, SEAT_COLORS, strict=False):
        name = Span(shortened(player.name, NAME_SHOWN), color if player.connected else theme.MUTED)
        pieces += [Icon(_icon_of(player)), " ", name, "   "]
    if client.roster and client.roster.watchers:
        pieces += [Icon("eye"), f" {len(client.roster.watchers)}   "]
    return [*pieces, Span(client.room, theme.MUTED)]


def _icon_of(player: Player) -> str:
    if player.stood_in_for:
        return "mask"
    if not player.connected:
        return "moon"
    return "pause" if player.asks_pause else "cooldown" if player.awaited else "lily"


def _text_style(canvas: Canvas) -> theme.Style:
    """The border does not grow with the text size, and so neither can this."""
    return theme.Style("bold", LETTER_SIZE / canvas.text_scale, align="center")


def _width_of(canvas: Canvas, words: list[Piece], most: float) -> float:
    return min(most, canvas.measure(words, STAGE.w, _text_style(canvas))[0] + 3 * GAP)


def _draw_label(canvas: Canvas, words: list[Piece], plaque: Rect, ground: theme.Color) -> None:
    canvas.box(plaque.inflate(4, 2), theme.TERRACOTTA, radius=8)
    canvas.box(plaque.inflate(0, -2), ground, radius=7)
    with canvas.layer():
        canvas.text(words, plaque, _text_style(canvas))
