"""The words of a Duel: picks, rulings, odds and the river."""

from collections.abc import Sequence
from fractions import Fraction

from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, STUNNED, Clashed, Ruling
from koax.core.duel.preview import ClashResult, Matchup, Range
from koax.core.party.content import PartyContent
from koax.core.preview.cards import acting_card
from koax.core.rules.cards import Card
from koax.core.rules.effects import Mana, Push
from koax.core.rules.fighter import Fighter, Side
from koax.text.cards import cooldown_of, describe_card, roll_range
from koax.text.fighters import describe_advantage
from koax.text.grammar import paragraph, percent, sentences, span, turns
from koax.text.names import card_name, name_of
from koax.text.translation import N_, _

RULINGS: dict[Ruling, str] = {
    "advantage": N_("{winner} beats {loser}"),
    "roll": N_("{high} beats {low}"),
    "tie": N_("A tie"),
    "unopposed": N_("Unopposed"),
    "no_card": N_("Nobody strikes"),
}


def picked_card(content: PartyContent, fighter: Fighter, pick: int) -> Card | None:
    return content.card_forms[fighter.cards[pick]] if pick < GUARD else None


def card_in_duel(
    content: PartyContent, cards: Sequence[str], heals_used: Sequence[int], slot: int
) -> Card:
    """The card less the effects that do nothing in a Duel, which has no cells and no mana."""
    return acting_card(content, cards, heals_used, slot, idle=(Push, Mana))


def describe_duel_card(content: PartyContent, card: Card, bonus: int) -> str:
    """All that a `card_in_duel` does."""
    roll = _("rolls {range}").format(range=roll_range(card, bonus))
    used_up = card.id in content.healing_cards and not any(
        each.heals(content) for each in card.effects
    )
    return paragraph(
        [
            sentences([roll, cooldown_of(card), _("its healing is used up") if used_up else ""]),
            describe_advantage(content, card.element),
            describe_card(content, card),
        ]
    )


def pick_name(content: PartyContent, fighter: Fighter, pick: int) -> str:
    card = picked_card(content, fighter, pick)
    return card_name(card) if card else _("Stunned") if pick == STUNNED else _("Guard")


def describe_guard(content: PartyContent) -> str:
    words = _("Take half damage. If hit, your next card rolls +{bonus}.")
    return words.format(bonus=content.tuning.guard_bonus)


def describe_ruling(duel: Duel, clash: Clashed) -> str:
    """Why a clash went as it did."""
    if clash.ruling == "unopposed" and GUARD in (clash.hero_pick, clash.enemy_pick):
        return _("Guarded: half damage")
    cards = (
        picked_card(duel.content, duel.fighters[clash.champion], clash.hero_pick),
        picked_card(duel.content, duel.enemy, clash.enemy_pick),
    )
    ours, theirs = (
        name_of(duel.content, "elements", card.element) if card else "" for card in cards
    )
    winner, loser = (ours, theirs) if clash.winner is Side.HEROES else (theirs, ours)
    low, high = sorted((clash.hero_roll, clash.enemy_roll))
    return _(RULINGS[clash.ruling]).format(winner=winner, loser=loser, high=high, low=low)


def describe_matchup(content: PartyContent, matchup: Matchup) -> str:
    """The exact odds, a line for each way that it can go."""
    lines = []
    if matchup.advantage:
        ours, theirs = _("You have the advantage."), _("The enemy has the advantage.")
        lines.append(ours if matchup.advantage > 0 else theirs)
    hero, enemy, tie, outcomes = matchup.hero, matchup.enemy, matchup.tie, matchup.outcomes
    if hero.wins:
        always, sometimes = (
            _("You deal {damage}."),
            _("You win {wins} in {outcomes}, and deal {damage}."),
        )
        words = always if hero.wins == outcomes else sometimes
        damage = _damage(content, hero.dealt, hero.reaction)
        told = words.format(wins=hero.wins, outcomes=outcomes, damage=damage)
        lines.append(paragraph([told, _describe_misses(hero, outcomes), _taken(hero)]))
    if enemy.wins:
        always, sometimes = (
            _("You take {damage}."),
            _("You lose {wins} in {outcomes}, and take {damage}."),
        )
        words = always if enemy.wins == outcomes else sometimes
        damage = _damage(content, enemy.taken, enemy.reaction)
        told = words.format(wins=enemy.wins, outcomes=outcomes, damage=damage)
        lines.append(paragraph([told, _dealt(enemy)]))
    if tie.wins:
        told = _("You tie {ties} in {outcomes}.").format(ties=tie.wins, outcomes=outcomes)
        told = _("Nobody strikes.") if tie.wins == outcomes else told
        lines.append(paragraph([told, _dealt(tie), _taken(tie)]))
    return "\n".join(lines)


def describe_river(duel: Duel) -> str:
    """What the river will do, as seen before this turn's pick."""
    wait = duel.RIVER_TURN - duel.turn
    if wait > 0:
        return _("The river rises in {turns}.").format(turns=turns(wait))
    damage = duel.river_damage_on(duel.turn)
    return _("The river deals {damage} to both this turn.").format(damage=damage)


def _describe_misses(hero: ClashResult, outcomes: int) -> str:
    if not hero.hits:
        return _("Your card has no effect on this enemy.")
    if hero.hits == Fraction(hero.wins, outcomes):
        return ""
    chance = f"{percent(*hero.hits.as_integer_ratio())}%"
    return _("A low roll has no effect, so your chance to hit is {chance}.").format(chance=chance)


def _dealt(result: ClashResult) -> str:
    words = _("The enemy loses {damage} this turn.")
    return words.format(damage=span(*result.dealt)) if result.dealt[1] else ""


def _taken(result: ClashResult) -> str:
    words = _("You lose {damage} this turn.")
    return words.format(damage=span(*result.taken)) if result.taken[1] else ""


def _damage(content: PartyContent, amounts: Range, reaction: str | None) -> str:
    if reaction is None:
        return span(*amounts)
    name = name_of(content, "reactions", reaction)
    return _("{damage} with {reaction}").format(damage=span(*amounts), reaction=name)
