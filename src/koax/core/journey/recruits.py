"""Recruits a hero during a journey."""

from koax.core.dice import Dice
from koax.core.party.history import History
from koax.core.party.names import LocalNames, localised
from koax.core.party.party import FULL_PARTY, Party


def has_room_for_recruit(party: Party) -> bool:
    """The fallen whom Charon will return keep their places."""
    return sum(hero.alive or party.save_of(hero) is not None for hero in party.heroes) < FULL_PARTY


def recruit(
    party: Party, dice: Dice, hero_class: str | None, local_names: LocalNames = ()
) -> History:
    classes = party.content.classes
    if hero_class is None:
        present = {hero.hero_class for hero in party.living}
        hero_class = dice.pick([each for each in classes if each not in present] or list(classes))
    definition = classes[hero_class]
    wishes = dice.shuffled(definition.recruit_names) or [definition.name]
    name = party.unused_name(localised(wishes, local_names))
    owners = [hero.owner for hero in party.heroes if hero.alive or party.save_of(hero)]
    neediest = min({hero.owner for hero in party.heroes}, key=lambda s: (owners.count(s), s))
    entries = party.add(name, hero_class, owner=neediest, outfitted=True)
    party.heroes[-1].recruited = True
    return entries
