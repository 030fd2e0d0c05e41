"""All that the Duel's calculator draws is held against every roll of the real turn."""

import math
import re
from functools import partial
from unittest.mock import patch

import pytest

import koax
from koax.bots.duel import command_of
from koax.client.screens.duel import layout
from koax.client.screens.duel.calculator import WINNING
from koax.client.screens.duel.picks import as_it_clashes
from koax.client.screens.duel.scene import DuelScene
from koax.core.duel.hit_reasons import hit_reasons
from koax.core.duel.messages import GUARD, STUNNED, ChampionEntered, Clashed
from koax.core.rules.battle import RIVER
from koax.core.rules.fighter import Side
from koax.text.grammar import percent, span
from tests.client.fights import starter
from tests.client.promises import evidence as real
from tests.client.promises.evidence import SIZES, Drawn, Met
from tests.client.promises.fights import fights
from tests.support import only

WARNINGS = {"skull": "You could die this turn.", "wound": "You could take a wound."}
KINDS = """
    safe wound death victory fall_by_poison fall_by_river fall_on_winning rescue no_effect
    low_rolls_fail reaction idle_freeze stun no_stun freeze_called resistance_called
    boosted roll_bonus helped told excess sure_hit sure_loss gamble
"""


@pytest.mark.parametrize("size", SIZES)
def test_a_duel_does_what_its_screen_promised(launch, size):
    met = Met()
    for game, choices in fights("duel", size, real=6, nasty=24):
        player = starter(launch, DuelScene, "duel")(game)
        scene = player.scene
        while not game.over:
            scene.refresh()
            # A friend's second die multiplies the rolls to go through, so it is asked for less.
            alone = [each for each in game.legal() if not isinstance(each, koax.PlayWithFriend)]
            command = choices.choice(alone if choices.random() < 0.85 else game.legal())
            before = game.battle.copy(game.battle.party.copy())
            if game.battle.champion:
                friend = getattr(command, "friend", None)
                while scene.friends.chosen != friend:
                    scene.friends.cycle()
                check_pick(scene, getattr(command, "slot", GUARD), friend, met)
                expected, bonuses = scene.calculator.enemy_slots, dict(scene.hero[1].cards_now)
            real.check_callouts(scene, command, met)
            for clash in only(game.events, Clashed):
                assert min(clash.enemy_pick, GUARD) in expected
                check_boosts(before, clash, friend, bonuses, game.events, met)
    met.assert_enough(size, KINDS)


def check_boosts(before, clash, friend, cards_now, events, met):
    """The face's roll is the one that clashed, and the reasons given add up to the first hit."""
    if clash.hero_pick >= GUARD:
        return
    card = before.content.card_forms[before.champion.cards[clash.hero_pick]]
    now = cards_now[clash.hero_pick]
    dice, on_face = before.dice.copy(), as_it_clashes(before.content, card).value
    face = max(dice.roll(card.sides) for _ in range(1 if friend is None else 2))
    assert clash.hero_roll == on_face + now.roll_bonus + face
    met.note(roll_bonus=now.roll_bonus and not before.champion.poised)
    met.note(excess=on_face < card.value)
    hits = [
        each for each in only(events, koax.Damaged) if (each.origin, each.target) == (card.id, 0)
    ]
    # Reactions have rounding of their own.
    further = only(events, koax.Reacted)
    if clash.winner is Side.HEROES and hits and hits[0].health and not further:
        reasons = hit_reasons(before, clash, friend)
        roll = (reasons.roll + reasons.excess) * reasons.percent // 100 + reasons.further_dice
        bonuses = [each.bonus for each in reasons.boosts]
        damage = max(0, math.ceil(roll / reasons.hits) + sum(each.add for each in bonuses))
        damage *= max(0, 100 + sum(each.percent - 100 for each in bonuses)) / 100
        damage *= math.prod(each.multiply / 100 for each in bonuses)
        # Rounded down after the bonuses, and again after the defence.
        through = 100 / (100 + reasons.defence)
        dealt = hits[0].amount + hits[0].absorbed
        assert dealt == pytest.approx(damage * through, abs=1 if through == 1 else 1 + through)
        met.note(boosted=bonuses)


def check_pick(scene, slot, friend, met):
    duel, calculator, canvas = scene.battle, scene.calculator, scene.app.canvas
    calculator.selected, hero, turns = slot, duel.champion.id, {}
    for theirs in calculator.enemy_slots:
        pick = STUNNED if duel.enemy.stunned_until else theirs
        with patch("koax.core.duel.duel.choose_enemy_pick", lambda *_both, pick=pick: pick):
            rolls = real.every_roll(duel, lambda on: on.apply(command_of(on, slot, friend)))
        turns[theirs] = [(chance, real.before({ChampionEntered}, each)) for chance, each in rolls]
        box = Drawn(
            canvas, partial(calculator.draw_matchup, their_slot=theirs, rect=layout.HAND[0])
        )
        check_box(duel, slot, box, turns[theirs], met)

    every = [events for rolls in turns.values() for _chance, events in rolls]
    (caption,) = Drawn(canvas, partial(calculator.draw_caption, in_full=True)).texts
    (brief,) = Drawn(canvas, calculator.draw_caption).texts
    assert all((words in brief) == (words in caption) for words in WARNINGS.values())
    worst = worst_of(every, hero)
    assert [icon for icon, words in WARNINGS.items() if words in caption] == [worst] * bool(worst)
    met.note(safe=not worst, wound=worst == "wound", death=worst == "skull")
    if slot == GUARD:
        return
    card = duel.champion.cards[slot]
    check_reading(scene, slot, every, met)
    met.note(helped=friend is not None, told=duel.tell is not None)
    can_stun = any(real.stunned(events, 0) for events in every)
    if "stun the foe" in caption.lower() and any(real.hit(events, card, 0) for events in every):
        assert ("It will not stun" not in caption) == can_stun
        met.note(stun=can_stun, no_stun=not can_stun)
    if list(turns) == [GUARD]:
        return
    tabs = Drawn(canvas, lambda on: calculator.draw_summary(on, slot, layout.HAND[slot]))
    chances = [chance_to_hit(turns[theirs], card) for theirs in turns if theirs < GUARD]
    figures = [str(percent(*each.as_integer_ratio())) for each in chances]
    figures_shown = tabs.texts + ["100"] * sum(map(tabs.icons.count, ("advantage", "check")))
    assert sorted(figures_shown + ["0"] * tabs.icons.count("disadvantage")) == sorted(figures)


def check_reading(scene, slot, every, met):
    """The word over a card is "sure" when, and only when, it holds for every pick and roll."""
    card = scene.battle.champion.cards[slot]
    (words,) = Drawn(
        scene.app.canvas, lambda on: scene.calculator.draw_reading(on, slot, layout.HAND[slot])
    ).texts
    hits = [events for events in every if real.hit(events, card, 0)]
    losses = [each for each in every if only(each, Clashed)[0].winner is Side.ENEMIES]
    assert ("Sure hit" in words) == (len(hits) == len(every))
    assert ("Sure loss" in words) == (len(losses) == len(every))
    if hits:
        least, most = (int(each) for each in (re.findall(r"\d+", words) * 2)[:2])
        assert all(least <= real.lost(events, 0) <= most for events in hits)
    met.note(sure_hit="Sure hit" in words, sure_loss="Sure loss" in words, gamble="Gamble" in words)


def check_box(duel, slot, box, rolls, met):
    hero, (headline, *lines) = duel.champion.id, box.texts
    every = [events for _chance, events in rolls]
    won = [events for events in every if only(events, Clashed)[0].winner is Side.HEROES]
    card = duel.champion.cards[slot] if slot < GUARD else None
    hits, chance = [each for each in won if real.hit(each, card, 0)], chance_to_hit(rolls, card)

    assert (headline == "No effect") == bool(won and not hits)
    if "%" in headline:
        assert headline.split("]")[-1] == f"{percent(*chance.as_integer_ratio())}%"
    assert hits or WINNING not in box.colours
    met.note(no_effect=won and not hits, low_rolls_fail=0 < len(hits) < len(won))

    green = next((line for line in lines if line.startswith(("[attack]", "[trophy]"))), None)
    if hits:
        dealt = [real.lost(events, 0) for events in won]
        victory = any(koax.BattleFinished(True) in events for events in won)
        found = {next((each.reaction for each in real.set_off(events, 0)), None) for events in hits}
        reaction = found.pop() if len(found) == 1 else None
        expected = f"[{'trophy' if victory else 'attack'}] {span(min(dealt), max(dealt))}"
        assert green == expected + (f"[{reaction}]" if reaction else "")
        reacts = any(each.target == 0 for each in only(hits[0], koax.Reacted))
        met.note(victory=victory, reaction=reaction, idle_freeze=reacts and not reaction)

    taken = [loss for events in every if (loss := real.lost(events, hero))]
    if taken:
        (red,) = [line for line in lines if line.startswith("[") and line != green]
        icon, figures = red.removeprefix("[").split("] ")
        figures = [int(each) for each in figures.partition("[")[0].split("\N{EN DASH}")]
        assert icon == (worst_of(every, hero) or "health")
        assert figures[0] in (0, min(taken)) and figures[-1] == max(taken)
    felling = [
        (blow.origin, events)
        for events in every
        for blow in only(events, koax.Damaged)
        if blow.target == hero and not blow.health
    ]
    met.note(
        fall_by_poison=any(origin == "venom" for origin, _events in felling),
        fall_by_river=any(origin == RIVER for origin, _events in felling),
        fall_on_winning=any(origin == "urchin" for origin, _events in felling),
        rescue=any(not real.fall_of(events, hero) for _origin, events in felling),
    )


def worst_of(turns, hero):
    falls = {real.fall_of(events, hero) for events in turns}
    return next((icon for icon in WARNINGS if icon in falls), None)


def chance_to_hit(rolls, card):
    return sum(chance for chance, events in rolls if real.hit(events, card, 0))
