"""The words of the map screen: its legend, and the note on who waits at a stop and what it pays."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never, get_args

from koax.client.ui.toolkit import Icon, Piece, Span, Text, Tip, theme
from koax.client.views.relics import relic_rules
from koax.client.views.tooltips import lines
from koax.core.fields import FightKind
from koax.core.journey.content import Content
from koax.core.journey.journey import Journey
from koax.core.journey.map_layout import Node, NodeKind
from koax.core.rules.encounter import FIGHT_KINDS, Encounter
from koax.text.grammar import listed, paragraph, signed
from koax.text.map_events import describe_prize
from koax.text.names import name_of
from koax.text.powers import describe_power
from koax.text.translation import _

NodeIcon = NodeKind | FightKind

LEGEND_ICONS: tuple[NodeIcon, ...] = tuple(
    kind for kind in (*FIGHT_KINDS, *get_args(NodeKind)) if kind not in ("fight", "boss")
)


class Note(NamedTuple):
    title: Text
    about: list[Text]
    """The most important first, since those that do not fit are left out."""
    pays: list[Text]


def icon_tip(icon: NodeIcon) -> Tip:
    """The name and the meaning of an icon on the map."""
    match icon:
        case "duel":
            return Tip(_("Duel"), _("One hero against one enemy. Read its cards, and pick yours."))
        case "skirmish":
            return Tip(_("Skirmish"), _("The whole party against a horde. Plan each round."))
        case "hunt":
            return Tip(
                _("Hunt"), _("A great beast, in real time. Swap heroes to set off reactions.")
            )
        case "elite":
            return Tip(_("Elite"), _("A harder fight, for a relic and a better reward."))
        case "event":
            return Tip(_("Event"), _("A meeting, and a choice whose stakes are shown."))
        case "shop":
            return Tip(_("Shop"), _("Cards, relics, equipment, healing and upgrades."))
        case "rest":
            return Tip(_("Rest"), _("Sleep to restore the party's health, or mend one wound."))
        case "charon":
            return Tip(_("Charon"), _("The dead return, levels rise, and the living are saved."))
        case "boss":
            return Tip(_("Boss"), _("Beat it for a great relic, and to leave this map."))
        case "fight":
            raise AssertionError("an ordinary fight has the icon of its kind of fight")
        case _:
            assert_never(icon)


def danger_tip(journey: Journey) -> Tip:
    content = journey.content
    each_step = describe_power(content, content.statuses[content.tuning.menace])
    words = _(
        "It rises with each row, and leaps with each map. Each step gives every enemy: {rules}"
    )
    body = lines(_danger_in_all(journey), words.format(rules=each_step))
    return Tip(_("Danger {steps}").format(steps=journey.menace), body)


def danger_leap(journey: Journey) -> str:
    leap = _("On this map, Danger leaps to {steps}.").format(steps=journey.menace)
    return paragraph([leap, _danger_in_all(journey)])


def _danger_in_all(journey: Journey) -> str:
    modifiers = journey.content.statuses[journey.content.tuning.menace].modifiers
    health, damage = (
        journey.menace * sum(each.percent for each in modifiers if each.stat == stat)
        for stat in ("max_health", "damage")
    )
    words = _("Enemies have {health}% health and {damage}% damage.")
    return words.format(health=signed(health), damage=signed(damage)) if health or damage else ""


def note_on(journey: Journey, node: Node) -> Note:
    content = journey.content
    title, meaning = icon_tip(node.fight or node.kind)
    about = [meaning]
    if node.fight and node.kind != "fight":
        tier, promise = icon_tip(node.kind)
        if node.kind == "boss" and journey.depth == len(content.crossing) - 1:
            promise = _("Beat it to win the journey.")
        title, about = f"{tier}: {title}", [meaning, promise]
    if node.fight and node.encounter:
        kind: list[Piece] = [Icon(node.fight), " ", Span(str(title), bold=True)]
        title = name_of(content, "encounters", node.encounter)
        about = [kind, *_enemies(content, content.encounters[node.encounter]), meaning]
    return Note(title, about, list(_payments(content, node)))


def _enemies(content: Content, encounter: Encounter) -> Iterator[Text]:
    """The elements that they attack with; then their names, or the rule of a lone one."""
    enemies = [content.enemies[each] for each in dict.fromkeys(encounter.enemy_ids)]
    elements = [content.card_forms[card].element for enemy in enemies for card in enemy.cards]
    if elements:
        shown = elements if encounter.kind == "duel" else dict.fromkeys(elements)
        yield [_("Attacks with"), " ", *map(Icon, shown)]
    if len(enemies) > 1:
        yield listed(name_of(content, "enemies", enemy.id) for enemy in enemies)
    elif rule := describe_power(content, enemies[0]):
        yield rule


def _payments(content: Content, node: Node) -> Iterator[Text]:
    if node.prize:
        prize = content.prizes[node.prize]
        words = _("Or instead: {prize}") if node.kind == "rest" else _("Prize: {prize}")
        name = words.format(prize=name_of(content, "prizes", prize.id))
        yield [Icon(prize.icon), " ", Span(name, theme.GOLD, True)]
        yield describe_prize(content, prize)
    if node.relic:
        name = _("Guards: {relic}").format(relic=name_of(content, "relics", node.relic))
        yield [Icon("relic"), " ", Span(name, theme.GOLD, True)]
        yield relic_rules(content, content.relics[node.relic])
