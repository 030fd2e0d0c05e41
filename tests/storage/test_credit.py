"""Achievements go to the party for what the party did."""

from msgspec import to_builtins

import koax
from koax.content import load_content
from koax.storage.playthrough import Playthrough
from tests.storage.playing import mod


def fireproof_walkers():
    """The stoker's fire sweeps over the walkers of its own horde."""
    walker = to_builtins(load_content().enemies["walker"])
    return mod("fireproof", enemies=[walker | {"innate": "fire"}])


def test_a_party_that_never_attacks_earns_nothing_from_what_enemies_do_to_each_other(store):
    among_enemies, killers, mods = set(), [], [fireproof_walkers()]
    for seed in map(str, range(12)):
        play = Playthrough.start(store, koax.Setup(seed, fight="night_shift"), mods)
        while not play.game.over:
            for event in play.apply(koax.Commit()):
                if isinstance(event, koax.Resisted | koax.Died):
                    whom = event.target if isinstance(event, koax.Resisted) else event.fighter
                    if play.game.battle.fighters[whom].hero is None:
                        among_enemies.add(type(event))
                        if isinstance(event, koax.Died) and event.killer is not None:
                            killers.append(play.game.battle.fighters[event.killer].hero)
    assert among_enemies == {koax.Resisted, koax.Died}
    assert set(store.profile.achievements) <= {"filibuster", "wet_feet", "well_read"}
    # A blow that was meant for a hero is that hero's kill. The rest are nobody's.
    assert store.profile.lifetime.kills == len(killers) - killers.count(None) < len(killers)
