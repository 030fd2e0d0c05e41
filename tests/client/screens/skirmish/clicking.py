"""Makes a bot's plans with the mouse alone, and counts the clicks.

`python -m tests.client.screens.skirmish.clicking` prints the figures, on the fights of journeys.
"""

from collections import Counter
from statistics import median

import typer

import koax
from koax import Commit
from koax.bots import make_bot
from koax.core.party.hero import HANDS
from koax.core.skirmish.actions import Brace, Cast, Regrip, Search, Shove, UseItem, Walk, Wield
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.plans import plan_of
from koax.lab.audit.playing import record_journey
from tests.gallery.studio import Take, studio


def plans_of(bot, game):
    """What the bot would declare in this round, for each hero in queue order."""
    trial = game.copy()
    while not isinstance(command := bot.choose(trial), Commit):
        trial.apply(command)
    return {hero.id: plan_of(trial.battle, hero) for hero in trial.battle.heroes_of(0)}


def ways_to_pick_up(aim, held):
    """What may be picked up for an action, with the keys that do it."""
    picks = {None: []}
    match aim:
        case Cast(slot=slot):
            picks[Cast(None, slot)] = [f"card:{slot}"]
        case Shove():
            picks[Shove(None)] = ["shove"]
        case UseItem(item=item) if item in held:
            picks[UseItem(None, item)] = [f"use:{held.index(item)}"]
        case Wield(weapon=weapon) if weapon is None or weapon in held:
            picks[Wield(None, weapon)] = [f"hand:{held.index(weapon) if weapon else len(held)}"]
    return picks


def next_clicks(scene, wanted):
    """The keys that declare the most of `wanted`, as a player who reads the preview would pick."""
    editor, first = scene.editor, wanted[0]
    held = scene.cell_actions.plan.budget.equipment[:HANDS]
    if isinstance(first, Brace):
        return ["guard"]
    if isinstance(first, Regrip):
        return [
            f"reserve:{max(first.first, first.second)}",
            f"hand:{min(first.first, first.second)}",
        ]
    if isinstance(first, UseItem) and first.target is None:
        return [f"use:{held.index(first.item)}"]
    aim = next((each for each in wanted if not isinstance(each, Walk)), None)
    ways = []
    for armed, keys in ways_to_pick_up(aim, held).items():
        cell_actions = type(scene.cell_actions)(scene.battle, editor.hero, armed)
        cells = [each.cell for each in wanted if isinstance(each, Walk | Search)]
        if (target := getattr(aim, "target", None)) is not None:
            cells.append(cell_of(cell_actions.plan.state.fighters[target]))
        for cell in cells:
            made = None if cell_actions.selects(cell) else cell_actions.actions_for(cell)
            if isinstance(made, tuple) and made and list(made) == wanted[: len(made)]:
                if armed in scene.cell_actions.abilities_against(cell):
                    way = [(f"cell:{cell}", f"quick:{keys[0]}")]
                else:
                    way = [*keys, f"cell:{cell}"]
                ways.append((len(made) - len(way), len(made), way))
    return max(ways, key=lambda way: way[:2])[2] if ways else None


def click(player, key):
    """A pair is an enemy to point at, and the button that then appears over it."""
    if isinstance(key, tuple):
        player.hover(key[0])
        key = key[1]
    player.click(key)


def plan_round(player, plans):
    """The clicks for each hero, and None for a plan that no clicks make. The round is played."""
    scene, counts = player.scene, []
    for hero, wanted in plans.items():
        fighter, clicks = scene.battle.fighters[hero], 0
        while rest := wanted[len(plan_of(scene.battle, fighter)) :]:
            is_selected = scene.editor.selected == hero
            keys = next_clicks(scene, rest) if is_selected else [f"hero:{hero}"]
            if keys is None:
                scene.editor.declare(tuple(rest))
                scene.refresh()
                clicks = None
                break
            for key in keys:
                click(player, key)
            clicks += len(keys)
            assert clicks < 20, wanted
        assert plan_of(scene.battle, fighter) == wanted
        counts.append(clicks)
    player.click("commit")
    asked = bool(player.keys("yes"))
    if asked:
        player.click("yes")
    # The clicks that play the round are shared among its heroes.
    return [None if each is None else each + (1 + asked) / len(counts) for each in counts]


def clicks_in_fight(player, bot):
    game, counts = player.scene.game, []
    while not game.over:
        counts += plan_round(player, plans_of(bot, game))
    return counts


def main(bot: str = "search", journeys: int = 4):
    counts, fights = [], 0
    with studio(Take(size=(640, 360))) as player:
        player.app.settings.animation_speed = 400
        for seed in map(str, range(journeys)):
            for fight in record_journey(koax.new_journey(seed), make_bot("greedy", seed).choose):
                if fight.kind == "skirmish":
                    player.home.start(fight.setup)
                    player.settle()
                    player.step()
                    counts += clicks_in_fight(player, make_bot(bot, seed))
                    fights += 1
    made = [each for each in counts if each is not None]
    print(f"{fights} fights, {len(counts)} turns; {len(counts) - len(made)} could not be clicked")
    print(f"median {median(made):.2f} clicks a hero;", sorted(Counter(map(round, made)).items()))


if __name__ == "__main__":
    typer.run(main)
