from koax.client.kit import Action
from koax.client.screens.charon.scene import CharonScene
from koax.client.screens.map.scene import MapScene
from koax.core.journey.charon import AtCharon
from tests.client.screens.party.situations import grow, play, set_out, with_no_level_waiting


def test_a_level_is_confirmed_and_its_point_buys_one_of_three_threads(launch, device):
    game = set_out()
    mage = game.party.heroes[1]
    player = play(launch, game, device)
    player.choose("level:1")
    offered = player.keys("skill:")
    assert offered == [f"skill:{skill}" for skill in mage.threads]
    assert len(offered) == 3
    player.choose("back")
    assert player.sees("Mage is now level 2, with 1 skill point to spend.")
    player.choose("threads:1")
    assert player.keys("skill:") == offered

    player.choose(offered[2])
    player.choose("yes")
    assert (mage.skills, mage.points) == ((offered[2].removeprefix("skill:"),), 0)
    assert player.widget("threads:1").disabled.startswith("No point to spend.")


def test_the_first_visit_leads_from_each_hero_to_the_next_and_then_onward(launch):
    game = set_out()
    player = play(launch, game, "keyboard")
    for hero in game.party.heroes:
        assert player.scene.focus_key == f"level:{hero.id}"
        player.act(Action.CONFIRM)
        player.choose(player.keys("skill:")[0])
        player.choose("yes")
        player.step()
        assert len(hero.skills) == 1 and not player.sees("to spend.")
    assert player.scene.focus_key == "leave"
    player.choose("leave")
    player.step()
    assert isinstance(player.scene, MapScene)


def test_a_first_deep_skill_names_the_branches_that_it_closes_before_it_is_bought(launch):
    game = set_out()
    grow(game, 0, game.content.tuning.xp_for_level(3), confirmed=True)
    frog, fate = game.party.heroes[0], game.content.fate_skills["frog"]
    own, *others = frog.definition.branches
    deep = [skill.id for skill in fate if skill.deep and not skill.payout]
    first, second = [each for each in deep if game.content.skills[each].branch == own.id][:2]
    warning = f"Closes the deep skills of {others[0].name} and {others[1].name}."
    frog.threads = (first,)
    player = play(launch, game)
    player.choose("threads:0")
    assert player.sees(warning)
    player.choose(f"skill:{first}")
    assert player.sees(warning)
    player.choose("yes")
    frog.threads = (second,)
    player.scene.refresh()
    assert not player.sees("Closes")
    player.choose("tree")
    player.hover(f"skill:{deep[-1]}")
    assert player.sees(f"Closed  The hero has gone deep into {own.name}.")


def test_the_threads_stay_up_until_the_last_point_is_spent(launch, device):
    game = set_out()
    grow(game, 1, game.content.tuning.xp_for_level(3), confirmed=True)
    mage = game.party.heroes[1]
    player = play(launch, game, device)
    player.choose("threads:1")
    for _point in range(2):
        assert player.keys("skill:") == [f"skill:{skill}" for skill in mage.threads]
        player.choose(f"skill:{mage.threads[0]}")
        player.choose("yes")
    assert mage.points == 0
    assert isinstance(player.scene, CharonScene)


def test_leaving_saves_the_living(launch, device):
    game = with_no_level_waiting(set_out())
    player = play(launch, game, device)
    player.choose("leave")
    assert [hero.id for hero in game.party.saves] == [0, 1, 2]
    assert player.sees("Charon will remember")


def test_leaving_warns_of_levels_and_points_and_the_points_are_kept(launch):
    game = set_out()
    grow(game, 0, 3, confirmed=True)
    grow(game, 1, 3, confirmed=True)
    game.party.heroes[1].points, game.party.heroes[1].threads = 0, ()
    player = play(launch, game)
    player.choose("leave")
    assert player.sees("A level is still waiting for Warrior.")
    assert player.sees("There are still threads to pull for Frog.")
    player.choose("no")
    assert isinstance(game.journey.phase, AtCharon)
    player.choose("leave")
    player.choose("yes")
    assert not isinstance(player.scene, CharonScene)
    assert game.party.heroes[0].points == 1


def test_a_point_with_nothing_open_is_kept_and_leaving_does_not_nag(launch):
    game = set_out(("frog",))
    for skill in game.content.fate_skills["frog"]:
        game.party.heroes[0].learn(game.content, skill.id)
    grow(game, 0, 3, confirmed=True)
    player = play(launch, game)
    assert player.widget("threads:0").disabled == "No skill is open, so the point is kept."
    player.choose("leave")
    assert game.party.saves


def test_a_replaced_card_is_taken_back(launch, device):
    game = set_out()
    frog = game.party.heroes[0]
    frog.spare_cards, replaced = ("fireball", "trident"), frog.deck[3]
    player = play(launch, game, device)
    assert player.widget("spares:1").disabled
    for key in ("spares:0", "spare:1", "slot:3"):
        player.choose(key)
    assert (frog.deck[3], frog.spare_cards) == ("trident", ("fireball", replaced))


def test_the_lesson_waits_until_there_is_a_level_to_confirm(launch):
    player = play(launch, with_no_level_waiting(set_out()), taught=False)
    assert player.scene.lesson is None
    player.choose("leave")
    assert "charon" not in player.app.settings.lessons_done


def test_the_lesson_is_learned_by_doing(launch, device):
    game = set_out()
    player = play(launch, game, device, taught=False)
    assert player.sees("Confirm it.")
    player.choose("level:0")
    player.choose("back")
    assert player.sees("pull one of three threads")
    player.choose("threads:0")
    player.choose(player.keys("skill:")[0])
    player.choose("yes")
    player.settle()
    assert player.sees("Leaving saves each living hero")
    player.choose("level:1")
    assert game.party.heroes[1].level == 2, "the last step lets presses through"
    for key in ("back", "leave", "yes"):
        player.choose(key)
    assert "charon" in player.app.settings.lessons_done


def test_confirm_pressed_again_and_again_spends_no_point(launch):
    game = set_out()
    grow(game, 0, game.content.tuning.xp_for_level(3), confirmed=True)
    player = play(launch, game, "keyboard")
    player.choose("threads:0")
    for _ in range(6):
        player.act(Action.CONFIRM)
    assert (game.party.heroes[0].points, game.party.heroes[0].skills) == (2, ("extra_action",))


def test_the_lesson_goes_on_after_a_skill_that_opens_an_event(launch):
    game = set_out()
    payout = next(skill.id for skill in game.content.fate_skills["frog"] if skill.payout)
    player = play(launch, game, taught=False)
    player.choose("level:0")
    player.choose("back")
    game.party.heroes[0].threads = (payout,)
    for key in ("threads:0", f"skill:{payout}", "yes", "choice:0", "go_on"):
        player.choose(key)
        player.settle()
    assert player.sees("Do the same for each hero")
