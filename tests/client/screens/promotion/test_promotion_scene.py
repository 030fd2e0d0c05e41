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


def test_the_last_skill_of_a_rank_is_taken_with_no_question(launch):
    game = on_the_map(set_out())
    hero = game.party.heroes[0]
    grow(game, 0, 61)
    while len(hero.skill_choices) > 1:
        game.party.choose_skill(0, hero.skill_choices[0])
    game.journey.move_on(Promotion())
    player, (last,) = play(launch, game, "mouse"), hero.skill_choices
    assert player.sees("This is the last orange one.")
    player.choose(f"skill:{last}")
    assert last in hero.skills
