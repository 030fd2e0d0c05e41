"""The card that describes the fighter or the ground that is pointed at."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from koax.client.screens.skirmish.goal_panel import goal_tip
from koax.client.screens.skirmish.layout import FIELD, SIDEBAR, SIDEBAR_UNDER_GOAL
from koax.client.screens.skirmish.round_preview import RoundPreview
from koax.client.ui.toolkit import Canvas, Icon, Piece, Rect, Span, Text, inset, theme
from koax.client.views.battle_view import BattleView
from koax.client.views.fighters import fighter_tip
from koax.client.views.fitting import name_to_fit
from koax.client.views.tooltips import lines
from koax.core.rules.events import Damaged
from koax.core.skirmish.board import COLUMN, CRATE, POOL, ROCK, cell_of
from koax.core.skirmish.holds import holders
from koax.core.skirmish.plans import plan_of
from koax.core.skirmish.preview import ActionPreview
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.spawning import coming_waves
from koax.text.grammar import paragraph
from koax.text.names import fighter_name, name_of
from koax.text.skirmish import action_name, describe_harm, describe_intent, side_effects
from koax.text.skirmish_rules import describe_hazard, ground_figure
from koax.text.translation import N_, _, ngettext, translate_content

PADDING, TITLE_HEIGHT = 12, 28
WIDTH = SIDEBAR.w - 2 * PADDING
TALLEST = SIDEBAR_UNDER_GOAL.h - 2 * PADDING - TITLE_HEIGHT
WORDS = theme.SMALL.but(size=14, valign="top")
MOST_HARMS = 3

TERRAIN = {
    ROCK: (N_("Rock"), N_("A rock stops feet and blocks the line of sight.")),
    COLUMN: (N_("Column"), N_("A column stops feet and blocks the line of sight.")),
    POOL: (N_("Pool"), N_("A pool stops feet, but not missiles.")),
    CRATE: (N_("Crate"), N_("A crate. Search it from a neighbouring cell, for one action.")),
}


class InfoCard(NamedTuple):
    title: str
    paragraphs: list[Text]
    details: list[Text]
    """These make it large, so they are added only if the pointer lingers."""


def card_for(
    preview: RoundPreview, view: BattleView, watched: int | None, pointed: int | None
) -> InfoCard | None:
    """About a fighter and what it stands on, or else about a cell that is not plain floor."""
    skirmish = preview.skirmish
    cell = pointed if watched is None else cell_of(skirmish.fighters[watched])
    things = [] if cell is None else list(_things_on(preview, cell))
    details: Text = ""
    if watched is not None:
        title, found = view[watched].name, paragraphs_about(preview, view, watched)
        details = fighter_tip(view, view[watched], with_badges=True).body
    elif things:
        title, words = things.pop(0)
        found = [words]
    else:
        return None
    ground = [[Span(f"{name}: ", theme.GOLD, True), *lines(words)] for name, words in things]
    if watched is None:
        found += ground
    else:
        details = lines(*ground, details)
    return InfoCard(
        title, [line for each in found for line in _split_lines(each)], _split_lines(details)
    )


def _split_lines(text: Text) -> list[Text]:
    groups = groupby(lines(text), key=lambda piece: piece == "\n")
    return [tuple(pieces) for is_break, pieces in groups if not is_break]


def place_card(height: float, in_use: Sequence[Rect]) -> Rect:
    """At the foot of the sidebar, or in a corner of the board if less is covered there."""
    places = [Rect(SIDEBAR.x, SIDEBAR.bottom - height, SIDEBAR.w, height)] + [
        Rect(left, top, SIDEBAR.w, height)
        for left in (FIELD.right - SIDEBAR.w, FIELD.x)
        for top in (SIDEBAR.bottom - height, SIDEBAR.y)
    ]

    def covered(place: Rect) -> float:
        return sum(shared.w * shared.h for shared in map(place.clip, in_use))

    return min(places, key=covered)


def draw_info_card(
    canvas: Canvas, card: InfoCard, in_use: Sequence[Rect], *, with_details: bool
) -> None:
    """As tall as it needs. The last paragraphs may have to give way."""
    paragraphs = card.paragraphs + card.details if with_details else card.paragraphs
    for style in (WORDS, WORDS.but(size=13 / canvas.text_scale)):
        heights = [canvas.measure(each, WIDTH, style)[1] for each in paragraphs]
        if sum(heights) <= TALLEST:
            break
    while (height := sum(heights)) > TALLEST:
        heights.pop()
    frame = place_card(height + TITLE_HEIGHT + 2 * PADDING, in_use)
    room, heading = inset(frame, PADDING), theme.NAME.but(size=17, color=theme.GOLD)
    canvas.box(frame, theme.GOLD)
    canvas.box(inset(frame, 2), theme.BLACK)
    with canvas.layer():
        title = name_to_fit(canvas, card.title, WIDTH, heading)
        canvas.text(title, Rect(room.x, room.y - 4, WIDTH, TITLE_HEIGHT), heading)
        # Each paragraph is a picture of its own, since most stay the same from card to card.
        top = room.y + TITLE_HEIGHT
        for words, each_height in zip(paragraphs, heights, strict=False):
            canvas.text(words, Rect(room.x, top, WIDTH, each_height), style)
            top += each_height


def paragraphs_about(preview: RoundPreview, view: BattleView, fighter: int) -> list[Text]:
    if view[fighter].is_enemy:
        return _about_enemy(preview, fighter)
    return [*_about_hero(preview, fighter), _about_waves(preview.skirmish)]


def _things_on(preview: RoundPreview, cell: int) -> Iterator[tuple[str, Text]]:
    """The name and the rules of all that is on a cell, apart from a fighter."""
    skirmish = preview.skirmish
    content, tuning = skirmish.content, skirmish.tuning.skirmish
    for rising in (each for each in skirmish.risings if each.cell == cell):
        rule = _(
            "Comes up here after this round. Whoever ends the round here takes {damage}, "
            "and it never comes."
        )
        words = rule.format(damage=ground_figure(content, tuning.blocking_damage if tuning else 0))
        yield name_of(content, "enemies", rising.enemy), lines(words, _about_waves(skirmish))
    if skirmish.goal and skirmish.goal.cell == cell:
        yield translate_content(skirmish.goal_kind.name), goal_tip(skirmish.goal_kind).body
    if hazard := skirmish.hazard_at(cell):
        rules = paragraph(describe_hazard(content, hazard))
        yield translate_content(hazard.name), lines(_fate_of_hazard(preview, cell), rules)
    tile = skirmish.board.tiles[cell]
    if tile in TERRAIN and cell not in skirmish.searched:
        name, rule = map(_, TERRAIN[tile])
        if tuning and tile != POOL:
            collision = _("Whoever is pushed into it takes {damage}.")
            rule = paragraph(
                [rule, collision.format(damage=ground_figure(content, tuning.collision_damage))]
            )
        yield name, rule


def _fate_of_hazard(preview: RoundPreview, cell: int) -> Text:
    later = preview.median.after.hazard_at(cell)
    if later is None:
        return [Icon("hourglass"), " ", Span(_("Gone after this round."), theme.GLOW)]
    if later == preview.skirmish.hazard_at(cell):
        return ""
    words = _("Will become: {ground}.").format(ground=translate_content(later.name))
    return [Span(words, theme.GLOW)]


def _about_waves(skirmish: Skirmish) -> Text:
    if count := len(skirmish.reserve):
        words = ngettext("{count} more is waiting below.", "{count} more are waiting below.", count)
        return [Icon("skull"), " ", words.format(count=count)]
    if waves := [wave.round for wave in coming_waves(skirmish) if wave.round > skirmish.turn]:
        words = _("More of the dead arrive in round {number}.").format(number=min(waves))
        return [Icon("skull"), " ", words]
    return ""


def _about_hero(preview: RoundPreview, hero: int) -> list[Text]:
    """Its plan, and then what is coming its way."""
    skirmish = preview.skirmish
    plan, actions = plan_of(skirmish, skirmish.fighters[hero]), preview.actions[hero]
    found: list[Text] = [_about_action(preview, previewed) for previewed in actions]
    if len(actions) < len(plan):
        found.append([Span(_("Is not expected to get to the rest."), theme.MUTED)])
    if not plan:
        found.append(
            _("Pick an enemy to attack it, a dotted cell to move, or a card and then its target.")
        )
    for holder in holders(skirmish, skirmish.fighters[hero]):
        words = _("Held by {enemy}: cannot walk while its blow is aimed here.")
        found.insert(0, [Icon("held"), " ", words.format(enemy=fighter_name(skirmish, holder.id))])
    if (outcome := preview.outcomes[hero]).fall:
        dies = outcome.fall == "death"
        words = _("Could die this round.") if dies else _("Could take a wound this round.")
        found.insert(0, [Icon("skull" if dies else "wound"), " ", Span(words, theme.BAD, True)])
    elif outcome.unknown:
        checking = _("Stands even if every die rolls badly. Other rolls are still being checked.")
        too_many = _("Stands even if every die rolls badly. Other rolls are too many to check.")
        words = checking if preview.search.running else too_many
        found.insert(0, [Span("? ", theme.GOLD, True), Span(words, theme.MUTED)])
    suffered = _damage_taken(preview, hero)
    return [*found, *suffered]


def _about_enemy(preview: RoundPreview, enemy: int) -> list[Text]:
    """What will be done to it, what it intends, and its pace."""
    skirmish = preview.skirmish
    found = _damage_taken(preview, enemy)
    if intent := preview.intents.get(enemy):
        name = action_name(skirmish, skirmish.fighters[enemy], intent)
        found.append(
            lines(
                [Span(name, theme.BAD, True)],
                describe_intent(skirmish, skirmish.fighters[enemy], intent),
            )
        )
        if not preview.actions[enemy]:
            found.append([Span(_("Is not expected to get to act."), theme.GOOD)])
        for previewed in preview.actions[enemy]:
            found.append(
                _("Will not get there.") if previewed.lapses else _results(preview, previewed)
            )
    else:
        found.append([Span(_("Does nothing this round."), theme.GOOD)])
    sheet = skirmish.fighters[enemy].sheet
    pace = _("Speed {speed}, moves {cells}").format(speed=sheet.speed, cells=sheet.move)
    return [*found, [Icon("speed"), " ", pace]]


def _about_action(preview: RoundPreview, previewed: ActionPreview) -> Text:
    name = action_name(
        preview.skirmish, preview.skirmish.fighters[previewed.fighter], previewed.action
    )
    return lines([Span(name, theme.GOLD, True)], _results(preview, previewed))


def _results(preview: RoundPreview, previewed: ActionPreview) -> list[Piece]:
    harms = [
        describe_harm(preview.skirmish, previewed, harm) for harm in previewed.harms[:MOST_HARMS]
    ]
    if more := len(previewed.harms[MOST_HARMS:]):
        harms.append(_("and {count} more").format(count=more))
    effects = ", ".join(side_effects(preview.skirmish, previewed))
    return lines(*harms, [Span(effects, theme.GLOW)] if effects else "")


def _damage_taken(preview: RoundPreview, fighter: int) -> list[Text]:
    skirmish, found = preview.skirmish, list[Text]()
    for previewed in preview.median.actions:
        for harm in previewed.harms:
            if harm.fighter == fighter != previewed.fighter:
                name = action_name(skirmish, skirmish.fighters[previewed.fighter], previewed.action)
                sources = {
                    each.source
                    for each in previewed.events
                    if isinstance(each, Damaged) and each.target == fighter
                }
                if sources - {previewed.fighter, None}:
                    name = _("{action}, and what it sets off").format(action=name)
                colour = (
                    theme.GOLD
                    if skirmish.fighters[previewed.fighter].hero is not None
                    else theme.BAD
                )
                effects = ", ".join(side_effects(skirmish, previewed, fighter))
                found.append(
                    [
                        Span(describe_harm(skirmish, previewed, harm, name), colour),
                        Span(f" {effects}", theme.GLOW),
                    ]
                )
    if loss := preview.median.closing_losses.get(fighter):
        words = _("{name}: {damage}").format(name=_("End of the round"), damage=loss)
        found.append([Span(words, theme.CREAM)])
    return [[Span(_("Will take"), theme.CREAM, True)], *found] if found else []
