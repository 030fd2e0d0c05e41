import pytest

from koax.client.screens.duel.scene import DuelScene
from koax.client.screens.replay.scene import ReplayScene
from koax.client.ui.input.actions import Action
from koax.content import load_content
from koax.storage.replay import Replay, verify
from koax.text.fighters import describe_mind
from tests.client.past import remember


def test_a_past_journey_is_told_watched_exported_and_set_out_on_again(open_koax, tmp_path, device):
    past = remember(tmp_path, fate="wiped", seed="[b]fig")
    (tmp_path / "fate.json").write_text('{"oaths": [{"id": "fate", "name": "Fate"}]}')
    player = open_koax(mods=[tmp_path / "fate.json"], device=device)
    player.choose("records")
    assert player.sees("Seed: [b]fig") and player.sees("Unfinished") and player.sees("Mage")
    assert player.sees(str(past.journey.statistics.damage_taken))
    player.choose("history")
    assert player.sees("Warrior")
    player.choose("back")
    player.choose("watch")
    assert isinstance(player.scene, ReplayScene)
    player.choose("back")
    player.choose("export")
    (file,) = (tmp_path / "home" / "exports").iterdir()
    assert player.sees(str(file)) and player.faults() == []
    assert verify(Replay.read(file)).checksum() == past.checksum()
    player.choose("ok")
    player.choose("again")
    again = player.scene.game
    assert again.setup.seed == "[b]fig" and again.journey.statistics.fights == 0


def test_single_fights_are_among_the_replays_but_are_not_journeys(open_koax, tmp_path):
    remember(tmp_path, "corpse_toad", "won")
    player = open_koax()
    player.choose("records")
    assert player.keys("entry:") == [] and player.faults() == []
    player.choose("tab:replays")
    assert player.sees("Victory • Corpse Toad") and player.faults() == []
    player.choose("tab:achievements")
    assert "Earned on" in str(player.widget("achievement:wet_feet").tip)
    assert "Not earned" in str(player.widget("achievement:good_dog").tip)


def test_the_codex_tells_only_of_what_was_met_and_leads_to_practice(open_koax, tmp_path, device):
    remember(tmp_path, "corpse_toad")
    player, toad = open_koax(device=device), load_content().enemies["corpse_toad"]
    player.choose("codex")
    player.choose("entry:fireball")
    assert player.widget("upgrade:stronger").card.id == "fireball+s"
    player.choose("tab:enemies")
    player.choose("entry:bog_wisp")
    assert player.sees("Not met yet") and not player.sees("Bog Wisp")
    player.choose("entry:corpse_toad")
    assert player.sees(describe_mind(toad)[1])
    assert [player.widget(key).card.id for key in player.keys("deck:")] == list(toad.cards)
    player.choose("practise")
    assert player.keys("entry:") == ["entry:corpse_toad"]
    assert player.widget("hero:witch").disabled
    for hero in ("frog", "mage", "warrior"):
        player.choose(f"hero:{hero}")
    assert player.widget("fight").disabled
    player.choose("hero:witch")
    player.choose("fight")
    assert isinstance(player.scene, DuelScene) and player.scene.encounter.id == "corpse_toad"
    assert [hero.hero_class for hero in player.scene.game.party.heroes] == ["witch"]


def test_the_codex_keeps_the_relics_pieces_and_statuses_of_a_journey(open_koax, tmp_path):
    party = remember(tmp_path, fate="won").party
    player, content = open_koax(), party.content
    met = player.home.store.profile.met
    assert party.relics and set(party.relics) == set(met.relics)
    assert {piece for hero in party.heroes for piece in hero.equipment} <= set(met.equipment)
    assert content.tuning.menace in met.statuses and len(met.statuses) > 1
    player.choose("codex")
    for kind in ("relics", "equipment", "statuses"):
        known, entries = getattr(met, kind), content.entries[kind]
        player.choose(f"tab:{kind}")
        assert len(player.keys("entry:")) == len(entries)
        player.choose(f"entry:{known[0]}")
        assert player.sees(entries[known[0]].name) and not player.sees("Not met yet")
        unknown = entries[player.keys("entry:")[len(known)].removeprefix("entry:")]
        player.choose(f"entry:{unknown.id}")
        assert player.sees("Not met yet") and unknown.name not in player.texts()


def tour(player, entries):
    """Every page, with so many of its entries."""
    for door in ("records", "codex", "practice"):
        player.choose(door)
        for tab in player.keys("tab:") or [None]:
            if tab:
                player.choose(tab)
            assert player.faults() == [], (door, tab)
            for entry in player.keys("entry:")[1:entries]:
                player.choose(entry)
                assert player.faults() == [], entry
        player.act(Action.BACK)


@pytest.mark.parametrize("text_size", [130, pytest.param(100, marks=pytest.mark.long)])
@pytest.mark.parametrize("entries", [1, pytest.param(1000, marks=pytest.mark.long)])
def test_every_page_fits(open_koax, tmp_path, text_size, entries):
    won = remember(tmp_path, fate="won", seed="W" * 32)
    player = open_koax(text_size=text_size)
    met, content = player.home.store.profile.met, won.content
    for kind in met.__struct_fields__:
        getattr(met, kind)[:] = content.entries[kind]
    tour(player, entries)
    player.choose("records")
    assert player.sees(content.endings[won.journey.ending].name)
    player.choose("tab:lifetime")
    (kept,) = player.home.store.profile.kept
    assert player.sees(content.skills[kept.skill].name)
    assert player.sees(str(won.journey.statistics.damage_dealt))


def test_a_click_on_the_scroll_bar_reaches_the_far_end_of_the_codex(open_koax):
    player = open_koax()
    player.choose("codex")
    cards = player.widget("cards").rect
    player.click_at((cards.right - 6, cards.bottom - 2))
    assert player.widget(player.keys("entry:")[-1]).visible
