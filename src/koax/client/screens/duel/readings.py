"""Small plaques on the cards: how each of the hero's would fare, and what the enemy's threaten."""

from collections.abc import Sequence

from koax.client.ui.toolkit import Canvas, Icon, Piece, Rect, Span, Text, inset, theme
from koax.client.views.fighters import FALL_ICONS
from koax.core.duel.duel import Duel
from koax.core.duel.preview import Matchup, Range
from koax.core.duel.reading import Reading, read
from koax.core.preview.results import worst_fall
from koax.core.rules.cards import Card
from koax.text.duel import READINGS
from koax.text.grammar import span
from koax.text.translation import _

WINNING, EVEN, LOSING = "#35602a", "#4a3524", theme.DARK_RED
COLOURS: dict[Reading, theme.Color] = {
    "sure_hit": "#3f7d26",
    "favoured": WINNING,
    "even": EVEN,
    "gamble": "#7d5a10",
    "risky": "#6b2a1c",
    "hopeless": LOSING,
    "sure_loss": LOSING,
    "no_effect": theme.UMBER,
    "backfires": LOSING,
}
WORD = theme.Style("bold", 15, theme.CREAM, "center")


def draw_reading(canvas: Canvas, matchups: Sequence[Matchup], rect: Rect) -> None:
    """The word, what a hit would deal, and a sign if the turn could fell the hero."""
    reading = read(matchups)
    words: list[Piece] = [_(READINGS[reading])]
    if hits := [each.hero for each in matchups if each.hero.hits]:
        dealt = span(min(each.dealt[0] for each in hits), max(each.dealt[1] for each in hits))
        words += [" ", Span(dealt, theme.GOLD, True)]
        reactions = {each.reaction for each in hits}
        if any(each.can_win_duel for each in hits):
            words.append(Icon("trophy"))
        elif len(reactions) == 1 and (reaction := reactions.pop()):
            words.append(Icon(reaction))
    _draw(canvas, [*_danger(matchups), *words], COLOURS[reading], rect, reading == "sure_hit")
    # The words have no evident order, so a line under them shows the chance to hit.
    if chance := float(sum(each.hero.hits for each in matchups)) / len(matchups):
        canvas.box(Rect(rect.x + 6, rect.bottom - 4, (rect.w - 12) * chance, 3), theme.GOOD)


def draw_cost(canvas: Canvas, matchups: Sequence[Matchup], rect: Rect) -> None:
    """For a turn with no card: the health that it may cost."""
    costs = [each.at_stake or (0, 0) for each in matchups]
    least, most = min(costs)[0], max(most for _least, most in costs)
    words = _("Lose {health}").format(health=span(least, most)) if most else _("Safe")
    _draw(canvas, [*_danger(matchups), words], EVEN, rect)


def draw_edges(canvas: Canvas, duel: Duel, card: Card, rect: Rect) -> None:
    """While a champion is chosen: the enemy's cards that this one beats, and that beat it."""
    elements = [duel.content.card_forms[each].element for each in duel.enemy.cards]
    edges = [duel.advantage.get((card.element, each), 0) for each in elements]
    signs: list[Piece] = []
    for edge, arrow in ((1, "advantage"), (-1, "disadvantage")):
        if met := [Icon(e) for e, found in zip(elements, edges, strict=True) if found == edge]:
            signs += ["  " if signs else "", Icon(arrow), *met]
    colour = WINNING if sum(edges) > 0 else LOSING if sum(edges) < 0 else EVEN
    _draw(canvas, signs or _("Rolls decide"), colour, rect)


def draw_threat(canvas: Canvas, taken: Range, reaction: str | None, card: Rect) -> None:
    rect = Rect(card.x + 12, card.y + 41, card.w - 24, 22)
    with canvas.layer():
        _draw(canvas, [Icon(reaction or "health"), span(*taken)], LOSING, rect)


def _danger(matchups: Sequence[Matchup]) -> list[Piece]:
    fall = worst_fall(each.fall for each in matchups)
    return [Icon(FALL_ICONS[fall]), " "] if fall else []


def _draw(canvas: Canvas, words: Text, colour: theme.Color, rect: Rect, lit: bool = False) -> None:
    canvas.box(rect, theme.GOLD if lit else theme.BLACK, radius=7)
    canvas.box(inset(rect, 2), colour, radius=5)
    canvas.text(words, inset(rect, 4, 1), WORD.but(size=WORD.size / canvas.text_scale))
