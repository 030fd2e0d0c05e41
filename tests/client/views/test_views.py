import pygame
import pytest

import koax
from koax.client.kit import Rect, Scene
from koax.client.screens.element_chart.scene import ElementChartScene
from koax.client.ui.graphics.audit import Audit
from koax.client.views.battle_view import BattleView
from koax.client.views.cards import draw_card
from koax.client.views.fighters import badge_tip, badges
from koax.client.views.items import item_tip
from koax.content import load_content
from koax.core.dice import Dice
from koax.text.cards import describe_card
from koax.text.names import card_name, name_of
from koax.text.translation import LANGUAGES
from tests.support import card, small_content, strike, training


def written_on(canvas, content, card, width):
    canvas.audit = audit = Audit()
    draw_card(canvas, content, card, Rect(100, 100, width, width * 1.4))
    canvas.audit = None
    assert audit.faults() == [], card.id
    return [box.name for box in audit.texts]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("text_scale", [1, 1.3])
def test_every_card_shows_its_name_and_its_whole_rule_text(launch, text_scale, language):
    canvas, content = launch(Scene, language=language).app.canvas, load_content()
    canvas.text_scale = text_scale
    for each in content.cards.values():
        assert card_name(each) in written_on(canvas, content, each, 96)
        written = written_on(canvas, content, each, 150)
        assert card_name(each) in written
        assert describe_card(content, each) in ["", *written]


def test_rule_text_that_cannot_fit_keeps_its_first_sentences(launch):
    effects = [{"do": "shield", "amount": amount} for amount in range(1, 17)]
    content = small_content(cards=[card("saga", hits=2, effects=effects)])
    written = written_on(launch(Scene).app.canvas, content, content.cards["saga"], 150)
    (rules,) = [text for text in written if "…" in text]
    assert "Saga" in written and rules.startswith("Splits into 2 hits.")


def test_every_item_explains_itself():
    content = load_content()
    for kind in ("equipment", "mana_dice"):
        for item in content.items(kind).values():
            title, body = item_tip(content, kind, item.id)
            assert title == item.name and body


def badge_lines(fighter):
    aura = fighter.aura, fighter.aura_until
    return (
        fighter.health,
        fighter.shield,
        aura,
        fighter.statuses,
        fighter.stunned,
        fighter.ready_at,
        fighter.wounds,
        fighter.alive,
    )


@pytest.mark.parametrize("seed", range(12))
def test_events_alone_keep_a_view_level_with_the_state(seed):
    game, dice = koax.new_fight("king_stork", seed), Dice(seed)
    view = BattleView(game.battle, lambda fighter: 100)
    while not game.over:
        for event in game.apply(dice.pick(game.legal())):
            view.apply(event)
        fresh = BattleView(game.battle, lambda fighter: 100)
        assert [badge_lines(view[each.id]) for each in fresh] == [
            badge_lines(each) for each in fresh
        ]


def test_a_badge_says_what_it_does_and_how_long_it_lasts():
    battle = training()
    strike(battle, "fire", effects=[{"do": "inflict", "status": "poison", "turns": 2}])
    battle.advance(40)
    view = BattleView(battle, lambda fighter: 100)
    aura, poison = badges(view, view[0])
    assert (aura.amount, poison.amount) == ("3", "2")
    assert "Crack" in "".join(badge_tip(view, view[0], aura).body)
    assert "Lasts 2 turns more." in badge_tip(view, view[0], poison).body


@pytest.mark.parametrize("text_scale", [1, 1.3])
def test_the_chart_shows_every_element_and_reaction(launch, text_scale):
    content = load_content()
    player = launch(lambda app: ElementChartScene(app, content))
    player.app.canvas.text_scale = text_scale
    written = player.texts()
    for kind in ("elements", "reactions"):
        assert all(name_of(content, kind, each) in written for each in content.entries[kind])
    assert player.faults() == []


def test_a_kept_face_looks_as_one_painted_afresh_wherever_it_moves(launch):
    canvas, content = launch(Scene).app.canvas, load_content()

    def colour_of(card, place, audit):
        canvas.audit = audit
        canvas.surface.fill("black")
        draw_card(canvas, content, content.cards[card], place)
        return pygame.transform.average_color(canvas.surface, place)[:3]

    for name, x in (("fireball", 100), ("fireball", 700), ("mud_splash", 700)):
        place = Rect(x, 100, 150, 210)
        afresh = colour_of(name, place, Audit())
        assert colour_of(name, place, None) == pytest.approx(afresh, abs=2)
