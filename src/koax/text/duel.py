"""The words of a Duel: picks, rulings, odds and the river."""

from msgspec.structs import replace

from koax.core.catalogue import Content
from koax.core.duel.duel import Duel
from koax.core.duel.forecast import Matchup, Prospect
from koax.core.duel.messages import GUARD, STUNNED, Clashed, Ruling
from koax.core.rules.cards import Card
from koax.core.rules.effects import Mana, Push
from koax.core.rules.fighter import Fighter, Side
from koax.text.cards import cooldown_of, describe_card, roll_range
from koax.text.fighters import describe_advantage
from koax.text.grammar import paragraph, sentences, span, turns
from koax.text.names import card_name, name_of
from koax.text.translation import N_, _

RULINGS: dict[Ruling, str] = {
    "advantage": N_("{winner} beats {loser}"),
    "roll": N_("{high} beats {low}"),
    "tie": N_("A tie"),
    "unopposed": N_("Unopposed"),
    "no_card": N_("Nobody strikes"),
}


def picked_card(content: Content, fighter: Fighter, pick: int) -> Card | None:
    return content.card_forms[fighter.cards[pick]] if pick < GUARD else None


def as_duelled(card: Card) -> Card:
    """Without the effects that do nothing in a Duel, which has no cells and no mana."""
    acting = tuple(each for each in card.effects if not isinstance(each, Push | Mana))
    return replace(card, effects=acting)


def describe_duel_card(content: Content, card: Card, bonus: int, heals: bool = True) -> str:
    """All that a card does in a Duel. `heals` is false once its healing is used up."""
    roll = _("rolls {range}").format(range=roll_range(card, bonus))
    spent = _("its healing is used up") if card.id in content.healing_cards and not heals else ""
    return paragraph(
        [
            sentences([roll, cooldown_of(card), spent]),
            describe_advantage(content, card.element),
            describe_card(content, as_duelled(card)),
        ]
    )


def pick_name(content: Content, fighter: Fighter, pick: int) -> str:
    card = picked_card(content, fighter, pick)
    return card_name(card) if card else _("Stunned") if pick == STUNNED else _("Guard")


def describe_guard(content: Content) -> str:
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


def describe_matchup(content: Content, matchup: Matchup) -> str:
    """The exact odds, a line for each way that it can go."""
    lines = []
    if matchup.advantage:
        ours, theirs = _("You have the advantage."), _("The enemy has the advantage.")
        lines.append(ours if matchup.advantage > 0 else theirs)
    for prospect, always, sometimes in (
        (
            matchup.hero,
            _("You deal {damage}."),
            _("You win {wins} in {outcomes}, and deal {damage}."),
        ),
        (
            matchup.enemy,
            _("You take {damage}."),
            _("You lose {wins} in {outcomes}, and take {damage}."),
        ),
    ):
        if prospect.wins:
            words = always if prospect.wins == matchup.outcomes else sometimes
            damage = _damage(content, prospect)
            lines.append(words.format(wins=prospect.wins, outcomes=matchup.outcomes, damage=damage))
    ties = matchup.outcomes - matchup.hero.wins - matchup.enemy.wins
    if ties == matchup.outcomes:
        lines.append(_("Nothing happens."))
    elif ties:
        lines.append(
            _("You tie {ties} in {outcomes}.").format(ties=ties, outcomes=matchup.outcomes)
        )
    return "\n".join(lines)


def describe_river(duel: Duel) -> str:
    """What the river will do, as seen before this turn's pick."""
    wait = duel.RIVER_TURN - duel.turn
    if wait > 0:
        return _("The river rises in {turns}.").format(turns=turns(wait))
    damage = duel.tuning.river_damage * (1 - wait)
    return _("The river deals {damage} to both this turn.").format(damage=damage)


def _damage(content: Content, prospect: Prospect) -> str:
    damage = span(prospect.least, prospect.most)
    if prospect.reaction is None:
        return damage
    reaction = name_of(content, "reactions", prospect.reaction)
    return _("{damage} with {reaction}").format(damage=damage, reaction=reaction)
