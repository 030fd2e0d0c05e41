"""The Hunt's card bar is held against every roll of the key that it invites."""

import pytest

import koax
from koax import PlayCard, Swap, Tick
from koax.bots.hunt import choose
from koax.client.kit import theme
from koax.client.screens.hunt.hints import NOTABLE_WORTH
from koax.client.screens.hunt.scene import HuntScene
from koax.core.dice import Dice
from koax.core.hunt.advice import swap_is_needed_soon
from koax.core.hunt.messages import Staggered
from koax.core.hunt.teams import target_of
from koax.text.grammar import percent
from tests.client.fights import starter
from tests.client.promises import evidence as real
from tests.client.promises.evidence import SIZES, Drawn, Met
from tests.client.promises.fights import fights
from tests.support import only

TICKS, LOOK_EVERY = 500, 7
KINDS = """
    plain reaction reaction_by_chance immune idle_freeze stagger_alone too_far swap
    freeze_called resistance_called star fizzles
"""


@pytest.mark.parametrize("size", SIZES)
def test_a_hunt_does_what_its_screen_promised(launch, size):
    met = Met()
    for game, choices in fights("hunt", size, real=4, nasty=8):
        scene = starter(launch, HuntScene, "hunt")(game).scene
        while not game.over and game.tick < TICKS:
            # The bot alone would seldom waste a Freeze, or leave a card ready.
            command = choose(game, Dice(0)) if choices.random() < 0.3 else Tick()
            command = choices.choice(game.legal()) if choices.random() < 0.3 else command
            if command == Tick() and game.tick % LOOK_EVERY == 0:
                check_bar(scene, met)
            real.check_callouts(scene, command, met)
            if only(game.events, koax.WindowOpened) and choices.random() < 0.5:
                # A Freeze that fails and still staggers is too rare to wait for.
                beast = game.battle.beast
                beast.aura, beast.aura_until = "water", game.tick + 60
                beast.steady_until = game.tick + 60
    met.assert_enough(size, KINDS)


def check_bar(scene, met):
    scene.refresh()
    hunt = scene.battle.copy(scene.battle.party.copy())
    (team,) = hunt.teams
    team.card_at = 0  # A key that comes in the gap between two cards is kept.
    hero = hunt.fighters[team.active]

    def drawn(key):
        spot = scene.widgets.get(key)
        return Drawn(scene.app.canvas, lambda canvas: spot.paint(canvas, spot))

    for slot in range(len(hero.cards)):
        card = drawn(f"card:{slot}")
        if PlayCard(slot) in hunt.legal():
            tag = true_tag(hunt, slot, met)
            check_meter(hunt, slot, card.texts, met)
            glows = tag not in (None, "Immune", "No effect")
            assert (theme.GLOW in card.colours) == glows
            # After the face come the tag, if there is one, and the key.
            assert card.texts[-2] == tag if tag else theme.MUTED not in card.colours
        else:
            assert theme.GLOW not in card.colours
            met.note(too_far="Too far" in card.texts)
    if scene.widgets.get("swap"):
        hints = [text for text in drawn("swap").texts if "Swap for " in text]
        tags = []
        if Swap() in hunt.legal():
            hunt.apply(Swap())
            slots = [each.slot for each in hunt.legal() if isinstance(each, PlayCard)]
            tags = [true_tag(hunt, slot, Met()) for slot in slots]
        reactions = [each for each in tags if each not in (None, "Immune", "No effect")]
        assert {*hints} <= {f"[swap] Swap for {each}" for each in reactions}
        if reactions and not swap_is_needed_soon(scene.battle):
            assert hints or "[swap] Swap to answer the beast" in drawn("swap").texts
        met.note(swap=hints)


def check_meter(hunt, slot, texts, met):
    """A star's figure is what the meter gains, and "Fizzles" is said of what fizzles."""
    events = hunt.copy(hunt.party.copy()).apply(PlayCard(slot))
    moves = [(each.deed, each.worth) for each in only(events, koax.MechanicAdvanced)]
    if target_of(hunt, hunt.teams[0]) is hunt.beast and moves:
        stars = [int(text.removeprefix("[star]")) for text in texts if text.startswith("[star]")]
        assert stars == [worth for _, worth in moves[:1] if worth >= NOTABLE_WORTH]
        fizzles = any(text.startswith("Fizzles") for text in texts)
        assert fizzles == (moves[0][0] == "fizzle" and moves[0][1] < 0)
        met.note(star=stars, fizzles=fizzles)


def true_tag(hunt, slot, met):
    (team,) = hunt.teams
    card, target = hunt.fighters[team.active].cards[slot], target_of(hunt, team)
    rolls = real.every_roll(hunt, lambda trial: trial.apply(PlayCard(slot)))
    hits = [(chance, events) for chance, events in rolls if real.hit(events, card, target.id)]
    if not hits:
        met.note(immune=True)
        return "Immune" if hunt.content.card_forms[card].element == target.innate else "No effect"
    found = {
        next((each.reaction for each in real.set_off(events, target.id)), None)
        for _, events in hits
    }
    reaction = found.pop() if len(found) == 1 else None
    staggers = all(only(events, Staggered) for _, events in hits)
    name = hunt.content.reactions[reaction].name if reaction else "Stagger" if staggers else None
    chance = sum(chance for chance, _ in hits)
    met.note(
        plain=not name,
        reaction=reaction,
        reaction_by_chance=reaction and chance < 1,
        idle_freeze=not reaction and only(hits[0][1], koax.Reacted),
        stagger_alone=name == "Stagger",
    )
    return name if chance == 1 or not name else f"{name} {percent(*chance.as_integer_ratio())}%"
