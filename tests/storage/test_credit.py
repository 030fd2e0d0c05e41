"""Achievements go to the party for what the party did."""

import koax
from koax.storage.playthrough import Playthrough


def test_a_party_that_never_attacks_earns_nothing_from_what_enemies_do_to_each_other(store):
    among_enemies = set()
    for seed in map(str, range(12)):
        play = Playthrough.start(store, koax.Setup(seed, fight="holes_in_the_ice"))
        while not play.game.over:
            for event in play.apply(koax.Commit()):
                if isinstance(event, koax.Resisted | koax.Died):
                    whom = event.target if isinstance(event, koax.Resisted) else event.fighter
                    if play.game.battle.fighters[whom].hero is None:
                        among_enemies.add(type(event))
    assert among_enemies == {koax.Resisted, koax.Died}
    assert set(store.profile.achievements) <= {"filibuster", "wet_feet", "well_read"}
    assert store.profile.lifetime.kills == 0
