import json
from contextlib import suppress

import pytest
from msgspec.structs import replace

import koax
from koax import SaveError, dumps, loads
from koax.core.journey.rewards import Find
from koax.core.journey.shop import Shop, Ware
from tests.storage.playing import edits, fate, mod, mutations, play

GAMES = ("journey", "duel", "skirmish", "hunt")


def new(kind, seed="reeds"):
    return koax.new_journey(seed) if kind == "journey" else koax.new_fight(kind, seed)


def under_way(kind):
    game = new(kind)
    play(game, {"duel": 2, "skirmish": 12}.get(kind, 150))
    return game


def edited(game, change):
    document = json.loads(dumps(game))
    change(document)
    return json.dumps(document).encode()


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("steps", [80, pytest.param(3000, marks=pytest.mark.long)])
def test_a_game_loaded_at_every_step_plays_as_one_never_closed(kind, steps):
    original, reloaded = new(kind), new(kind)
    for step in range(steps):
        reloaded = loads(dumps(reloaded))
        assert (reloaded.checksum(), reloaded.events) == (original.checksum(), original.events)
        assert play(reloaded, 1, seed=step) == play(original, 1, seed=step)


def test_a_newer_format_is_named():
    with pytest.raises(SaveError, match="format 7, from a newer Koax"):
        loads(b'{"format": 7, "anything": ["else"]}')


def test_a_missing_mod_is_named():
    data = dumps(koax.new_journey(mods=fate(speed=1), oaths=["fate"]))
    with pytest.raises(SaveError, match="not switched on: fate"):
        loads(data)
    assert loads(data, mods=fate(speed=1)).content.mods == ("fate",)


def test_a_save_takes_up_tuned_content_and_nobody_exceeds_a_lowered_maximum():
    before = koax.new_journey(mods=fate(max_health=500), oaths=["fate"])
    hero = loads(dumps(before), mods=fate(max_health=100)).party.heroes[0]
    assert hero.health == hero.max_health == before.party.heroes[0].max_health - 400


def test_a_beast_whose_pattern_was_shortened_carries_on():
    game = new("hunt")
    game.battle.beast_states[0].phase = game.battle.beast_states[0].step = 50
    loaded = loads(dumps(game))
    for _ in range(100):
        loaded.apply(koax.Tick())
    assert loaded.tick == 100


def trinkets(piece, card, **more):
    def entry(name):
        return {"id": name, "name": name} | {key: [f"old_{name[4:]}"] for key in more}

    return [mod("trinkets", equipment=[entry(piece)], cards=[entry(card) | {"die": "d6"}])]


@pytest.fixture
def with_trinkets():
    game = koax.new_journey(heroes=["frog"], mods=trinkets("old_hat", "old_song"))
    hero = game.party.heroes[0]
    hero.set_items(game.content, "equipment", ("old_hat",))
    hero.replace_card(0, "old_song+ds")
    game.journey.agenda = (Find("equipment", "old_hat"), Shop((Ware("cards", "old_song"),)))
    return dumps(game)


def test_removed_ids_are_named(with_trinkets):
    with pytest.raises(SaveError, match=r"not there: 'old_song\+ds' \(cards\), 'old_hat'"):
        loads(with_trinkets, mods=trinkets("new_hat", "new_song"))


def test_removed_ids_become_those_that_replace_them(with_trinkets):
    game = loads(with_trinkets, mods=trinkets("new_hat", "new_song", replaces=True))
    hero, (find, shop) = game.party.heroes[0], game.journey.agenda
    assert (hero.deck[0], hero.equipment) == ("new_song+ds", ("new_hat",))
    assert (find.item, shop.wares[0].item, hero.sheet.ids[-1]) == ("new_hat", "new_song", "new_hat")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (b"\xff\xfe", "damaged"),
        (b"[]", "Expected `object`"),
        (b'{"format": 0}', "no format 0"),
        (b'{"format": 1}', "missing required field"),
        (b"[" * 33 + b"]" * 33, "nest more than 32"),
        (b"[" * 100_000, "nest more than 32"),
        (b" " * 20_000_001, "larger than 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_bytes_are_refused_with_the_cause(data, cause):
    with pytest.raises(SaveError, match=cause):
        loads(data)


def test_brackets_and_quotes_in_a_seed_are_only_text():
    seed = '\\"' + "[" * 50 + "\\"
    assert loads(dumps(koax.new_journey(seed))).setup.seed == seed


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("agenda", [], "nothing to do"),
        ("path", [999], "off the map"),
        ("depth", 10**12, "out of range"),
        ("added_menace", 10**6, "out of range"),
        ("map", "atlantis", "'atlantis' \\(maps\\)"),
    ],
)
def test_a_state_that_cannot_be_played_is_refused(field, value, cause):
    with pytest.raises(SaveError, match=cause):
        loads(edited(koax.new_journey(), lambda save: save["state"].update({field: value})))


def test_an_edited_save_is_rehearsed_before_it_is_trusted():
    def lose_the_team(save):
        save["state"]["battle"]["teams"][0]["active"] = 99

    with pytest.raises(SaveError, match="does not play on"):
        loads(edited(new("hunt"), lose_the_team))


def test_a_rehearsal_leaves_no_trace():
    game = under_way("journey")
    richer = loads(edited(game, lambda save: save["state"].update(coins=999)))
    game.state = replace(game.state, coins=999)
    assert richer.checksum() == game.checksum()


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("count", [40, pytest.param(1000, marks=pytest.mark.long)])
def test_any_damage_is_refused_or_leaves_a_game_that_plays(kind, count):
    data, accepted = dumps(under_way(kind)), 0
    for damaged in (*mutations(data, count), *edits(data, count)):
        with suppress(SaveError):
            play(loads(damaged), 20)
            accepted += 1
    assert 0 < accepted < count
