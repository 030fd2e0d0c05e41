from koax.core.journey.rewards import Promotion
from tests.client.screens.party.situations import grow, on_the_map, play, set_out


def test_each_hero_chooses_a_rank_skill_in_turn(launch, device):
    game = on_the_map(set_out())
    grow(game, 0, 19)
    grow(game, 2, 19)
    game.journey.move_on(Promotion())
    player = play(launch, game, device)
    for hero in game.party.heroes[::2]:
        first, second = hero.definition.orange
        assert player.sees(f"{hero.name} earns a rank skill")
        assert player.keys("skill:") == [f"skill:{first}", f"skill:{second}"]
        player.choose(f"skill:{second}")
        assert second not in hero.skills
        player.choose("yes")
        assert second in hero.skills
        assert first not in hero.skills
    assert not isinstance(game.journey.phase, Promotion)
