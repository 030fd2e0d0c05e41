"""The Hunt's preview: what a hero's card or weapon would do now, from attacks on copies."""

from fractions import Fraction

from msgspec import Struct

from koax.core.hunt.deeds import card_deed, count_attack
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Staggered
from koax.core.hunt.teams import Team, swap_in, target_of, weapon_for
from koax.core.messages import Event
from koax.core.preview import results
from koax.core.preview.cards import try_attack
from koax.core.preview.rolls import LoadedDice, explore, total_ways
from koax.core.rules.fighter import Fighter


class AttackPreview(Struct, frozen=True):
    hits: Fraction
    """The chance that it gets past immunity and hide."""
    reaction: str | None
    """What it then sets off."""
    staggers: bool


def preview_attack(hunt: Hunt, team: Team, hero: Fighter, slot: int | None) -> AttackPreview:
    """For the card in `slot`, or the weapon, as if the hero were on the field and in reach."""
    target, place = target_of(hunt, team), hunt.teams.index(team)
    if slot is None:
        origin, attack = weapon_for(hunt, hero, target)
    else:
        origin, attack = hero.cards[slot], hunt.content.card_forms[hero.cards[slot]]

    def play(dice: LoadedDice) -> list[Event]:
        trial = hunt.copy(hunt.party.copy())
        trial.dice = dice
        if hero.id != team.active:
            swap_in(trial, trial.teams[place], trial.fighters[hero.id], forced=False)
        player = trial.fighters[hero.id]
        deed = card_deed(trial, trial.teams[place], player, attack.element, trial.beast)
        try_attack(trial, hero.id, attack, origin, target.id, slot=slot)
        count_attack(trial, player, origin, deed)  # A break stuns, so even a late Freeze works.
        return trial.events

    outcomes = explore(play)
    hits = [each for each in outcomes if results.lands(each.events, origin, target.id)]
    return AttackPreview(
        Fraction(total_ways(hits), total_ways(outcomes)),
        results.sure_reaction(hunt.content, hits, hero.id, target.id),
        bool(hits) and all(Staggered in map(type, each.events) for each in hits),
    )
