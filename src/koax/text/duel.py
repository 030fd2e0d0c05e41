"""The words of a Duel: picks, tells, rulings, odds and the river."""

from collections.abc import Sequence
from fractions import Fraction

from koax.core.duel.duel import Duel
from koax.core.duel.friends import lent_aura
from koax.core.duel.messages import GUARD, STUNNED, Clashed, Ruling
from koax.core.duel.preview import ClashResult, Matchup, Range
from koax.core.duel.reading import Reading
from koax.core.duel.tells import due_slot, enemy_picks, tell_at
from koax.core.party.content import PartyContent
from koax.core.preview.cards import acting_card
from koax.core.preview.results import has_stun
from koax.core.rules.cards import Card
from koax.core.rules.effects import Mana, Push
from koax.core.rules.fighter import Fighter, Side
from koax.text.cards import cooldown_of, describe_card, roll_range
from koax.text.fighters import describe_advantage
from koax.text.grammar import either, paragraph, percent, sentences, span, turns
from koax.text.names import card_name, name_of
from koax.text.powers import describe_power
from koax.text.translation import N_, _, translate_content

RULINGS: dict[Ruling, str] = {
    "advantage": N_("{winner} beats {loser}"),
    "roll": N_("{high} beats {low}"),
    "tie": N_("A tie"),
    "unopposed": N_("Unopposed"),
    "no_card": N_("Nobody strikes"),
}
READINGS: dict[Reading, str] = {
    "sure_hit": N_("Sure hit"),
    "favoured": N_("Likely"),
    "even": N_("Even"),
    "gamble": N_("Gamble"),
    "risky": N_("Unlikely"),
    "hopeless": N_("Cannot win"),
    "sure_loss": N_("Sure loss"),
    "no_effect": N_("No effect"),
    "backfires": N_("Backfires"),
}


def picked_card(content: PartyContent, fighter: Fighter, pick: int) -> Card | None:
    return content.card_forms[fighter.cards[pick]] if pick < GUARD else None


def clashing_cards(duel: Duel, clash: Clashed) -> tuple[Card | None, Card | None]:
    """The hero's and the enemy's, whose deck may have changed since."""
    content = duel.content
    ours = picked_card(content, duel.fighters[clash.champion], clash.hero_pick)
    named = content.card_forms.get(clash.enemy_card or "")
    return ours, named or picked_card(content, duel.enemy, clash.enemy_pick)


def card_in_duel(
    content: PartyContent, cards: Sequence[str], heals_used: Sequence[int], slot: int
) -> Card:
    """The card less the effects that do nothing in a Duel, which has no cells and no mana."""
    return acting_card(content, cards, heals_used, slot, idle=(Push, Mana))


def describe_duel_card(duel: Duel, card: Card, bonus: int) -> str:
    """All that a `card_in_duel` does."""
    content, excess = duel.content, duel.tuning.duel.excess(card)
    roll = _("rolls {range}").format(range=roll_range(card, bonus - excess))
    used_up = card.id in content.healing_cards and not any(
        each.heals(content) for each in card.effects
    )
    return paragraph(
        [
            sentences([roll, cooldown_of(card), _("its healing is used up") if used_up else ""]),
            describe_clash_limit(content, card),
            describe_advantage(content, card.element, duel.advantage),
            describe_card(content, card),
        ]
    )


def describe_clash_limit(content: PartyContent, card: Card) -> str:
    """Why its face shows less in a Duel than outside one, if it does."""
    if not (excess := content.tuning.duel.excess(card)):
        return ""
    words = _("In a Duel it clashes as {value}+{die}, but still hits as {full}+{die}.")
    return words.format(value=card.value - excess, die=card.die, full=card.value)


def describe_least_cooldown(duel: Duel, card: Card) -> str:
    """Why a hero's card waits longer than it does outside a Duel, if it does."""
    least = duel.tuning.duel.least_cooldown
    words = _("In a Duel every card of yours sits out at least {turns}.")
    return words.format(turns=turns(least)) if card.cooldown < least and not card.once else ""


def pick_name(content: PartyContent, fighter: Fighter, pick: int) -> str:
    if card := picked_card(content, fighter, pick):
        return card_name(card, is_enemy=fighter.hero is None)
    return _("Stunned") if pick == STUNNED else _("Guard")


def describe_guard(content: PartyContent) -> str:
    words = _("Take half damage. If hit, your next card rolls +{bonus}.")
    return words.format(bonus=content.tuning.guard_bonus)


def describe_tell(duel: Duel) -> str:
    """What the enemy is seen to do before this turn's pick."""
    if duel.enemy.stunned_until:
        return _("It is stunned, and loses this turn.")
    if due_slot(duel) is not None:
        return _("It keeps to its routine.")
    tell = tell_at(duel, duel.tell)
    return translate_content(tell.sign) if tell else _("It gives nothing away.")


def describe_enemy_reactions(duel: Duel, matchups: Sequence[Matchup]) -> str:
    """A warning if a lost clash would set off a reaction on the hero."""
    reactions = dict.fromkeys(each.enemy.reaction for each in matchups if each.enemy.wins)
    names = [name_of(duel.content, "reactions", each) for each in reactions if each]
    words = _("A hit on your aura would set off {reactions}.")
    if any(has_stun(duel.content.reactions[each].effects) for each in reactions if each):
        words = _("A hit on your aura would set off {reactions}, and could cost you a turn.")
    return words.format(reactions=either(names)) if names else ""


def describe_possible_picks(duel: Duel) -> str:
    names = (pick_name(duel.content, duel.enemy, pick) for pick in enemy_picks(duel))
    return _("Its pick: {picks}.").format(picks=either(names))


def describe_traits(duel: Duel) -> str:
    """What a player should know of the enemy before choosing who fights."""
    foe = duel.foe
    advice = translate_content(foe.advice) if foe.advice else describe_power(duel.content, foe)
    glance = describe_glance(duel) if foe.innate and duel.tuning.duel.innate_percent else ""
    return paragraph([advice, glance]) or translate_content(foe.flavour or foe.name)


def describe_glance(duel: Duel) -> str:
    """What becomes of a card of the enemy's innate element."""
    words = _("A card of {element} lands as a Neutral hit, with {percent}% of its roll.")
    element = name_of(duel.content, "elements", duel.enemy.innate or "")
    return words.format(element=element, percent=duel.tuning.duel.innate_percent)


def describe_help(duel: Duel, friend: int) -> str:
    aura = lent_aura(duel, friend)
    lent = _("First, the enemy gets an aura of {element}.")
    return paragraph(
        [
            _("Press, and then play a card: it rolls twice, and keeps the higher."),
            lent.format(element=name_of(duel.content, "elements", aura)) if aura else "",
        ]
    )


def describe_spoiled_aura(duel: Duel, alone: Sequence[Matchup], helped: Sequence[Matchup]) -> str:
    """A warning if the friend's aura takes the place of one on which the card would do more."""
    hits = [each.hero.dealt for each in alone if each.hero.hits]
    with_help = max(each.hero.dealt[1] for each in helped)
    if not (duel.enemy.aura and hits) or (most := max(most for _least, most in hits)) <= with_help:
        return ""
    words = _("The help replaces its aura of {element}. Alone, a hit deals {damage}.")
    element = name_of(duel.content, "elements", duel.enemy.aura)
    return words.format(element=element, damage=span(min(hits)[0], most))


def describe_chance(duel: Duel, enemy_pick: int, matchup: Matchup) -> str:
    """How the hero's card fares against one pick, in a sentence."""
    if matchup.backfires:
        return _("A blow on its Guard gives it a shield.")
    if enemy_pick >= GUARD:
        return _("Lands for half on Guard.") if enemy_pick == GUARD else _("Lands in full.")
    words = _("{chance}% against {card}.")
    if matchup.hero.wins == matchup.outcomes:
        words = _("Beats {card}.")
    elif matchup.enemy.wins == matchup.outcomes:
        words = _("Loses to {card}.")
    name = pick_name(duel.content, duel.enemy, enemy_pick)
    return words.format(card=name, chance=percent(matchup.hero.wins, matchup.outcomes))


def describe_ruling(duel: Duel, clash: Clashed) -> str:
    """Why a clash went as it did."""
    if clash.ruling == "unopposed" and GUARD in (clash.hero_pick, clash.enemy_pick):
        return _("Guarded: half damage")
    cards = clashing_cards(duel, clash)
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
