"""The side panel that describes the focused fighter or cell, and its preview."""

from koax.client.screens.skirmish.board import INSPECTOR
from koax.client.screens.skirmish.cell_actions import Actions, CellActions
from koax.client.screens.skirmish.round_preview import RoundPreview
from koax.client.ui.toolkit import Canvas, Icon, Piece, Rect, Span, Text, theme
from koax.client.views.battle_view import BattleView
from koax.client.views.fighters import fighter_tip
from koax.client.views.tooltips import has_room, lines, name_to_fit
from koax.core.skirmish.board import COLUMN, CRATE, POOL, ROCK
from koax.core.skirmish.plans import plan_of
from koax.core.skirmish.preview import ActionPreview
from koax.core.skirmish.spawning import coming_waves
from koax.text.names import fighter_name
from koax.text.skirmish import action_name, describe_harm, describe_intent, side_effects
from koax.text.translation import N_, _

TITLE = Rect(INSPECTOR.x + 12, INSPECTOR.y + 6, INSPECTOR.w - 24, 40)
BODY = Rect(TITLE.x, TITLE.bottom + 12, TITLE.w, INSPECTOR.h - 122)
FOOT = Rect(TITLE.x, BODY.bottom + 4, TITLE.w, 54)
WORDS = theme.SMALL.but(valign="top")
SMALLEST = 12
MOST_HARMS = 3

TERRAIN = {
    ROCK: N_("A rock stops feet and blocks the line of sight."),
    COLUMN: N_("A column stops feet and blocks the line of sight."),
    POOL: N_("A pool stops feet, but not missiles."),
    CRATE: N_("A crate. Search it from a neighbouring cell, for one action."),
}


def draw_inspector(canvas: Canvas, title: str, paragraphs: list[Text]) -> None:
    """The last paragraphs give way if there is no room for them all."""
    style = theme.NAME.but(size=17, color=theme.GOLD, align="center")
    fits = has_room(canvas, title, TITLE, style)
    canvas.text(title if fits else name_to_fit(canvas, title, TITLE.w, style), TITLE, style)
    canvas.rule((TITLE.centerx, TITLE.bottom + 2), TITLE.w)
    tight = WORDS.but(size=(SMALLEST + 1) / canvas.text_scale)
    while canvas.measure(lines(*paragraphs), BODY.w, tight)[1] > BODY.h:
        paragraphs = paragraphs[:-1]
    canvas.text(lines(*paragraphs), BODY, WORDS)


def draw_footnote(canvas: Canvas) -> None:
    note = _("Figures are exact for each action’s own dice, given median rolls before it.")
    canvas.text(note, FOOT, theme.FLAVOR.but(size=SMALLEST, valign="bottom"))


def paragraphs_about(
    preview: RoundPreview, view: BattleView, watched: int, pointed: int | None
) -> list[Text]:
    """About a fighter, and about the cell that is pointed at if it is not plain floor."""
    skirmish = preview.skirmish
    if view[watched].is_enemy:
        return _about_enemy(preview, view, watched)
    found = _about_hero(preview, watched)
    if pointed is not None and pointed not in skirmish.searched:
        terrain = TERRAIN.get(skirmish.board.tiles[pointed])
        found = [_(terrain), " ", *found] if terrain else found
    if waves := [wave.round for wave in coming_waves(skirmish) if wave.round > skirmish.turn]:
        warning = _("More of the dead arrive in round {number}.").format(number=min(waves))
        found += [" ", [Icon("skull"), " ", warning]]
    return found


def about_offer(cell_actions: CellActions, offer: Actions, watched: int) -> list[Text]:
    """What a press would declare. The figures shown include it already."""
    if not offer:
        return []
    skirmish, hero = cell_actions.skirmish, cell_actions.hero
    words = _("If {hero} picks this").format(hero=fighter_name(skirmish, hero.id))
    heading = [Span(words, theme.GLOW, True)]
    if watched == hero.id:  # The hero's whole plan follows, with the offer in it.
        return [heading]
    return [heading, ", ".join(action_name(skirmish, hero, action) for action in offer), " "]


def _about_hero(preview: RoundPreview, hero: int) -> list[Text]:
    """Its plan, and then what is coming its way."""
    skirmish = preview.skirmish
    plan, actions = plan_of(skirmish, skirmish.fighters[hero]), preview.actions[hero]
    found: list[Text] = [_about_action(preview, previewed) for previewed in actions]
    if len(actions) < len(plan):
        found.append([Span(_("Is not expected to get to the rest."), theme.MUTED)])
    if not plan:
        found.append(
            _("Pick a zombie to attack it, a lit cell to move, or a card and then its target.")
        )
    if (outcome := preview.outcomes[hero]).fall:
        dies = outcome.fall == "death"
        words = _("Could die this round.") if dies else _("Could take a wound this round.")
        found.insert(0, [Icon("skull" if dies else "wound"), " ", Span(words, theme.BAD, True)])
    elif outcome.unknown:
        found.insert(0, [Span(_("A fall is not ruled out."), theme.GOLD)])
    suffered = _damage_taken(preview, hero)
    return [*found, " ", *suffered[:-1]] if suffered else found


def _about_enemy(preview: RoundPreview, view: BattleView, enemy: int) -> list[Text]:
    """What will be done to it, what it intends, and its stats."""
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
    sheet = skirmish.fighters[enemy].sheet
    pace = _("Speed {speed}, moves {cells}").format(speed=sheet.speed, cells=sheet.move)
    return [
        *found,
        " ",
        [Icon("speed"), " ", pace],
        fighter_tip(view, view[enemy], with_badges=True).body,
    ]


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
    return [[Span(_("Will take"), theme.CREAM, True)], *found, " "] if found else []
