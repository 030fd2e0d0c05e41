"""The panel that tells, in words and figures, what is pointed at and what will come of it."""

from koax.client.screens.skirmish.board import INSPECTOR
from koax.client.screens.skirmish.cell_actions import Orders, Planner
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


def draw_caveat(canvas: Canvas) -> None:
    note = _("Figures are exact for each action’s own dice, given median rolls before it.")
    canvas.text(note, FOOT, theme.FLAVOR.but(size=SMALLEST, valign="bottom"))


def reading(omens: RoundPreview, view: BattleView, watched: int, pointed: int | None) -> list[Text]:
    """About a fighter, and about the cell that is pointed at if it is not plain floor."""
    skirmish = omens.skirmish
    if view[watched].is_enemy:
        return _about_enemy(omens, view, watched)
    told = _about_hero(omens, watched)
    if pointed is not None and pointed not in skirmish.searched:
        terrain = TERRAIN.get(skirmish.board.tiles[pointed])
        told = [_(terrain), " ", *told] if terrain else told
    if waves := [wave.round for wave in coming_waves(skirmish) if wave.round > skirmish.turn]:
        warning = _("More of the dead arrive in round {number}.").format(number=min(waves))
        told += [" ", [Icon("skull"), " ", warning]]
    return told


def about_offer(planner: Planner, offer: Orders, watched: int) -> list[Text]:
    """What a press would declare. The figures on show count it in already."""
    if not offer:
        return []
    skirmish, hero = planner.skirmish, planner.hero
    words = _("If {hero} picks this").format(hero=fighter_name(skirmish, hero.id))
    heading = [Span(words, theme.GLOW, True)]
    if watched == hero.id:  # The hero's whole plan follows, with the offer in it.
        return [heading]
    return [heading, ", ".join(action_name(skirmish, hero, action) for action in offer), " "]


def _about_hero(omens: RoundPreview, hero: int) -> list[Text]:
    """Its plan, and then what is coming its way."""
    skirmish = omens.skirmish
    plan, deeds = plan_of(skirmish, skirmish.fighters[hero]), omens.deeds[hero]
    told: list[Text] = [_deed(omens, deed) for deed in deeds]
    if len(deeds) < len(plan):
        told.append([Span(_("Is not expected to get to the rest."), theme.MUTED)])
    if not plan:
        told.append(
            _("Pick a zombie to attack it, a lit cell to move, or a card and then its target.")
        )
    if (fate := omens.fates[hero]).fall:
        dies = fate.fall == "death"
        words = _("Could die this round.") if dies else _("Could take a wound this round.")
        told.insert(0, [Icon("skull" if dies else "wound"), " ", Span(words, theme.BAD, True)])
    suffered = _suffered(omens, hero)
    return [*told, " ", *suffered[:-1]] if suffered else told


def _about_enemy(omens: RoundPreview, view: BattleView, enemy: int) -> list[Text]:
    """What will be done to it, what it intends, and its nature."""
    skirmish = omens.skirmish
    told = _suffered(omens, enemy)
    if intent := omens.intents.get(enemy):
        name = action_name(skirmish, skirmish.fighters[enemy], intent)
        told.append(lines([Span(name, theme.BAD, True)], describe_intent(skirmish, intent)))
        if not omens.deeds[enemy]:
            told.append([Span(_("Is not expected to get to act."), theme.GOOD)])
        for deed in omens.deeds[enemy]:
            told.append(_("Will not get there.") if deed.lapses else _results(omens, deed))
    sheet = skirmish.fighters[enemy].sheet
    pace = _("Speed {speed}, moves {cells}").format(speed=sheet.speed, cells=sheet.move)
    return [
        *told,
        " ",
        [Icon("speed"), " ", pace],
        fighter_tip(view, view[enemy], with_badges=True).body,
    ]


def _deed(omens: RoundPreview, deed: ActionPreview) -> Text:
    name = action_name(omens.skirmish, omens.skirmish.fighters[deed.fighter], deed.action)
    return lines([Span(name, theme.GOLD, True)], _results(omens, deed))


def _results(omens: RoundPreview, deed: ActionPreview) -> list[Piece]:
    harms = [describe_harm(omens.skirmish, deed, harm) for harm in deed.harms[:MOST_HARMS]]
    if more := len(deed.harms[MOST_HARMS:]):
        harms.append(_("and {count} more").format(count=more))
    effects = ", ".join(side_effects(omens.skirmish, deed))
    return lines(*harms, [Span(effects, theme.GLOW)] if effects else "")


def _suffered(omens: RoundPreview, fighter: int) -> list[Text]:
    skirmish, told = omens.skirmish, list[Text]()
    for deed in omens.preview.actions:
        for harm in deed.harms:
            if harm.fighter == fighter != deed.fighter:
                name = action_name(skirmish, skirmish.fighters[deed.fighter], deed.action)
                colour = (
                    theme.GOLD if skirmish.fighters[deed.fighter].hero is not None else theme.BAD
                )
                effects = ", ".join(side_effects(skirmish, deed, fighter))
                told.append(
                    [
                        Span(describe_harm(skirmish, deed, harm, name), colour),
                        Span(f" {effects}", theme.GLOW),
                    ]
                )
    if loss := omens.preview.closing_losses.get(fighter):
        words = _("{name}: {damage}").format(name=_("End of the round"), damage=loss)
        told.append([Span(words, theme.CREAM)])
    return [[Span(_("Will take"), theme.CREAM, True)], *told, " "] if told else []
