"""The modding pages and the example mod do what they say."""

import json
import re

import pytest
from msgspec import inspect

import koax
from koax.bots import make_bot
from koax.client.ui.animation.rig import cut
from koax.content import base_mod, check_content, load_content, read_mod
from koax.content.checks.art import ART_KINDS, PUPPET_PARTS
from koax.content.manifest import MANIFEST_FIELDS
from koax.content.type_info import keywords, shape_of, split_metadata
from koax.core.content_kinds import KINDS
from koax.core.journey.map_event import AtMapEvent
from tests.content.modding import EXAMPLE, ROOT, problems, raw_mod

PAGES = [ROOT / "docs" / "modding.md", *sorted((ROOT / "docs" / "modding").glob("*.md"))]
GUIDE = "\n".join(page.read_text("utf-8") for page in PAGES)
BLOCKS = re.findall(r"```json\n([^`]*)```(?:\n\n```text\n([^`]*)```)?", GUIDE)
"""Each example, with what `koax check` prints for it if it is wrong on purpose."""


def play_out(game):
    bot = make_bot("greedy")
    while not game.over:
        game.apply(bot.choose(game))
    return game


@pytest.mark.parametrize(("text", "printed"), BLOCKS, ids=range(len(BLOCKS)))
def test_each_example_passes_the_check_or_fails_as_shown(text, printed):
    example = raw_mod(text, "ember")
    if printed:
        assert list(map(str, problems(example))) == printed.splitlines()
        return
    content = check_content([base_mod(), read_mod(EXAMPLE), example])
    document = json.loads(text)
    for kind in document.keys() & KINDS:
        for id in (entry["id"] for entry in document[kind] if "patch" not in entry):
            quoted = load_content([EXAMPLE]).entries[kind].get(id)
            if kind != "tuning":
                assert quoted in (None, content.entries[kind][id]), "differs from the example mod"
            if kind == "encounters":
                assert play_out(koax.new_fight(id, mods=[EXAMPLE, example])).tick > 0


def words_of(marked):
    shape, _ = split_metadata(marked)
    yield from keywords(shape)
    if isinstance(shape, inspect.StructType):
        yield from filter(None, [shape.tag_field, shape.tag])
        for field in shape.fields:
            yield field.encode_name
            yield from words_of(field.type)
    elif isinstance(shape, inspect.VarTupleType):
        yield from words_of(shape.item_type)
    for member in getattr(shape, "types", getattr(shape, "item_types", ())):
        yield from words_of(member)


def test_the_reference_names_every_kind_field_and_keyword():
    words = {word for entry in KINDS.values() for word in words_of(shape_of(entry))}
    everything = {*KINDS, *ART_KINDS, *PUPPET_PARTS, *MANIFEST_FIELDS, *words}
    assert sorted(word for word in everything if f"`{word}`" not in GUIDE) == []


def test_the_example_hero_plays_her_card_against_the_example_enemy():
    game = koax.new_fight("dead_letter", "post", heroes=["courier"], mods=[EXAMPLE])
    assert game.battle.champion.shield == 4
    played = [each for each in game.apply(koax.PlayCard(0)) if isinstance(each, koax.CardPlayed)]
    assert "express_delivery" in [each.card for each in played]
    assert play_out(game).won


def test_the_example_boss_goes_through_his_phases_and_postage_is_given_and_spent():
    hero = koax.HeroSetup("courier", deck=["lick_and_stick+ss", "heavy_parcel+ss"] * 2)
    game = koax.new_fight("postmaster", heroes=[hero] * 3, relics="rubber_stamp", mods=[EXAMPLE])
    events = list(game.events)
    make_bot("greedy").play(game, lambda command: events.extend(game.apply(command)))
    assert [each.phase for each in events if isinstance(each, koax.PhaseBegan)][-2:] == [1, 2]
    for kind in (koax.StatusGained, koax.StatusEnded):
        assert any(isinstance(each, kind) and each.status == "postage" for each in events)


def test_the_example_patch_adds_its_boss_to_those_of_the_first_map():
    own, patched = (load_content(mods).maps["acheron"].bosses for mods in ([], [EXAMPLE]))
    assert [*patched] == [*own, "postmaster"]
    (patch,) = json.loads((EXAMPLE / "map.json").read_text("utf-8"))["maps"]
    assert json.dumps(patch) in GUIDE


def test_the_example_event_recruits_the_example_hero():
    game = koax.new_journey(mods=[EXAMPLE])
    event = game.content.events["last_post"]
    assert game.journey.map_definition.id in event.maps and event.needs.holds(game.journey)
    game.journey.move_on(AtMapEvent(event.id))
    game.apply(koax.Choose(0))
    assert game.party.heroes[-1].hero_class == "courier"


@pytest.mark.parametrize("figure", ["courier", "dead_letter", "postmaster"])
def test_the_example_figures_are_puppets(figure):
    svg = read_mod(EXAMPLE).files[f"art/figures/{figure}.svg"].decode()
    assert {"body", "head"} < {part.name for part in cut(svg, False)}
