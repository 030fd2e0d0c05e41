"""A tour of the ladder, the carried skills, the unlocks and a past journey's record."""

from koax import Abandon, KeptSkill
from koax.client.ui.input.actions import Action
from koax.core.journey.wipe_and_victory import Victory
from tests.client.past import play_into
from tests.client.playing import arrive
from tests.client.screens.party.situations import wiped


def ladder(player, take):
    home = player.home
    content, profile = home.content(), home.store.profile
    profile.hardest_won, profile.difficulty_step = 3, 4
    profile.kept = tuple(
        KeptSkill(each, skill.id)
        for each in content.tuning.default_party
        for skill in content.fate_skills[each][::2]
    )
    player.choose("new")
    yield "new"
    player.choose("difficulty")
    yield "ladder"
    player.hover("difficulty:hard_10")
    yield "top"
    player.act(Action.BACK)
    player.choose("start")
    yield "carried"
    player.choose("done")

    game, key = home.session.game, home.playthrough.key
    for relic in list(content.relics)[:11]:
        game.party.add_relic(relic)
    for unlock in list(content.unlocks.values())[:5]:
        profile.achievements[unlock.achievement] = game.setup.started_at
        profile.earned_in[unlock.achievement] = key
    game.journey.ending = "home"
    arrive(player, Victory())
    profile.climb(content, 4, key)
    player.scene.refresh()
    yield "victory"
    wiped(game)
    home.session.show()
    yield "wipe"
    home.session.send(Abandon())
    home.session.show()
    yield "abandoned"

    home.show_menu()
    player.choose("codex")
    player.choose(f"entry:{home.progress(content).locked[-1].cards[0]}")
    yield "locked"
    player.act(Action.BACK)
    play_into(home.store, fate="won")
    player.choose("records")
    player.choose("route")
    for tab in player.keys("tab:"):
        player.choose(tab)
        yield tab.removeprefix("tab:")
