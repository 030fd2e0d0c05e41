"""Two plaques set in the borders of every screen: what is awaited above, and who is here below."""

from koax.client.kit import STAGE, Canvas, Icon, Piece, Rect, Span, around, theme
from koax.client.layout import BORDER
from koax.client.scenes.online.session import OnlineSession
from koax.net.moments import running_hunt
from koax.net.protocol import Player
from koax.text.grammar import listed
from koax.text.translation import _

LETTERING = theme.Style("bold", 16, align="center")
WIDEST = 1200
SEAT_COLORS = (theme.GOLD, "#8fd0f0", theme.GOOD, "#f0a0d0")


def draw_ribbons(canvas: Canvas, session: OnlineSession) -> None:
    if status := status_of(session):
        words, urgent = status
        ink, ground = (theme.BLACK, theme.GOLD) if urgent else (theme.CREAM, theme.BLACK)
        _draw_plaque(canvas, [Span(words, ink)], BORDER / 2, ground)
    _draw_plaque(canvas, _company(session), STAGE.bottom - BORDER / 2, theme.BLACK)


def status_of(session: OnlineSession) -> tuple[str, bool] | None:
    """The words, and whether they call for this player."""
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
            return words.format(players=listed(playing)), not (own is None or own.asks_pause)
        return _("Paused, for as long as everyone asks."), False
    hunt = running_hunt(session.game)
    if own and own.awaited and not hunt:
        return _("Your turn"), True
    if session.awaited:
        return _("Waiting for {players}.").format(players=listed(session.awaited)), False
    return (_("Get ready!"), True) if hunt and hunt.tick == 0 else None


def _company(session: OnlineSession) -> list[Piece]:
    client = session.client
    pieces: list[Piece] = []
    for player, color in zip(session.players, SEAT_COLORS, strict=False):
        name = Span(player.name, color if player.connected else theme.MUTED)
        pieces += [Icon(_sign_of(player)), " ", name, "     "]
    if client.roster and client.roster.watchers:
        pieces += [Icon("eye"), f" {len(client.roster.watchers)}     "]
    return [*pieces, Span(client.room, theme.MUTED)]


def _sign_of(player: Player) -> str:
    if player.stood_in_for:
        return "mask"
    if not player.connected:
        return "moon"
    return "pause" if player.asks_pause else "cooldown" if player.awaited else "lily"


def _draw_plaque(canvas: Canvas, words: list[Piece], y: float, ground: theme.Color) -> None:
    # The border does not grow with the text size, and so neither can this.
    style = LETTERING.but(size=LETTERING.size / canvas.text_scale)
    plaque: Rect = around((STAGE.centerx, y), canvas.measure(words, WIDEST, style)[0] + 48, BORDER)
    canvas.box(plaque.inflate(4, 2), theme.TERRACOTTA, radius=8)
    canvas.box(plaque.inflate(0, -2), ground, radius=7)
    with canvas.layer():
        canvas.text(words, plaque, style)
