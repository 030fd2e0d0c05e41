"""The signs and the panel of the Skirmish are held against the round that is then played."""

from collections import Counter
from itertools import product
from unittest.mock import patch

import pytest

import koax
from koax import Commit
from koax.client.kit import Rect, theme
from koax.client.screens.skirmish import drawing, fighters, inspector, marks
from koax.client.screens.skirmish.scene import SkirmishScene
from koax.core.rules.battle import RIVER
from koax.core.skirmish.actions import Cast, Search, Shove, Walk, Wield
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.events import (
    ActionLapsed,
    AttackAimed,
    CellsStruck,
    RoundEnded,
    TurnEnded,
)
from koax.core.skirmish.rounds import perform
from koax.core.skirmish.simulation import preview_copy
from koax.text.grammar import percent, span
from koax.text.names import fighter_name
from tests.client.fights import starter
from tests.client.promises import evidence as real
from tests.client.promises.evidence import SIZES, Drawn, Met
from tests.client.promises.fights import fights
from tests.support import only

REAL_ROUNDS = 12
"""Each planned round is played with this many seeds."""
KINDS = """
    not_ruled_out
    safe sure_fall unsure_fall fall_on_other_luck poison river thorns reaction range kill_chance
    stun unsure_effect no_effect idle_freeze grey_ring green_ring kept_move
    freeze_called resistance_called
    hero_hit turned_blow missed_blow stepped
"""


@pytest.mark.parametrize("size", SIZES)
def test_a_skirmish_does_what_its_screen_promised(launch, size):
    met = Met()
    for game, choices in fights("skirmish", size, real=6, nasty=24):
        scene = starter(launch, SkirmishScene, "skirmish")(game).scene
        while not game.over:
            point_at_shoves(scene, met)
            plan_the_slowest(scene, choices, met)
            before = arrivals(game.battle)
            scene.editor.suggest()
            after = arrivals(game.battle)
            assert [
                each for each, done in before.items() if done and after.get(each) is False
            ] == []
            met.note(kept_move=any(before.values()))
            scene.focus("commit")
            scene.refresh()
            for _frame in range(3):
                scene.update(0)
            check_signs(scene, met)
            while scene.focus_preview.preview.search.running:
                scene.update(0)
            for _frame in range(2):
                scene.update(0)
            check_signs(scene, met)
            check_who_hits_whom(scene, met)
            if game.battle.turn == 1:
                check_steps(scene, met)
            check_panel(scene, met)
            real.check_callouts(scene, Commit(), met)
    met.assert_enough(size, KINDS)


def point_at_shoves(scene, met):
    """What the list promises for a shove that is only pointed at."""
    scene.editor.arm(Shove(None))
    scene.refresh()
    for side in sorted(scene.cell_actions.shoves)[:3]:
        scene.widgets.focus(scene.widgets.get(f"cell:{side}"))
        for _frame in range(2):
            scene.update(0)
        check_who_hits_whom(scene, met)
    scene.editor.put_down()


def plan_the_slowest(scene, choices, met):
    """By hand, before the others: a move towards the horde, and a card at a ringed enemy."""
    battle, editor = scene.battle, scene.editor
    scene.refresh()
    *others, hero = battle.heroes_of(0)
    for other, slot in product(others, range(4)):
        aim(scene, other, slot, met)
    editor.select(hero.id)
    scene.refresh()
    if cells := sorted(scene.cell_actions.walkable(1)):
        goal = cell_of(battle.enemies_of(hero)[0])
        cells.sort(key=lambda cell: battle.board.walking_distances(goal)[cell])
        editor.declare((Walk(choices.choice(cells[:3])),))
    for slot in choices.sample(range(4), 4):
        aim(scene, hero, slot, met)
    if targets := list(scene.cell_actions.targets):
        actions = scene.cell_actions.actions_for(cell_of(battle.fighters[choices.choice(targets)]))
        if isinstance(actions, tuple):
            editor.declare(actions)


def aim(scene, hero, slot, met):
    scene.editor.select(hero.id)
    scene.editor.arm(Cast(None, slot))
    scene.refresh()
    if scene.cell_actions.armed:
        check_rings(scene, slot, met)


def check_rings(scene, slot, met):
    cell_actions, hero = scene.cell_actions, scene.cell_actions.hero
    rings = Drawn(scene.app.canvas, lambda on: drawing.ring_targets(on, scene)).colours
    for (target, at_once), ring in zip(cell_actions.targets.items(), rings, strict=True):
        if at_once:
            rolls = every_roll_of(cell_actions.plan.state, hero, Cast(target, slot))
            harms = any(real.hit(events, hero.cards[slot], target) for _chance, events in rolls)
            assert (ring == theme.GLOW) == harms
            met.note(green_ring=harms, grey_ring=not harms)


def every_roll_of(battle, fighter, action):
    return real.every_roll(battle, lambda trial: perform(trial, trial.fighters[fighter.id], action))


def play_round(battle, watch=None):
    """Commit on a copy, with median rolls, and crates left empty."""

    def watched(trial, fighter, action):
        if watch:
            watch(trial, fighter, action)
        perform(trial, fighter, action)

    trial = preview_copy(battle)
    with patch("koax.core.skirmish.round_start.perform", watched):
        return real.before({RoundEnded}, trial.apply(Commit()))


def real_rounds(game):
    """The round as the game itself plays it, with real dice and crates."""
    forks = (game.fork(seed) for seed in range(REAL_ROUNDS))
    return [real.before({RoundEnded}, fork.apply(Commit())) for fork in forks]


def arrivals(battle):
    """Whether each declared move ends on its cell, and each search finds its crate closed."""
    found = {}

    def watch(trial, fighter, action):
        if isinstance(action, Walk | Search):
            trial = trial.copy(trial.party.copy())
            actor = trial.fighters[fighter.id]
            done = action.perform(trial, actor)
            arrived = done if isinstance(action, Search) else cell_of(actor) == action.cell
            found.setdefault((fighter.id, action), arrived)

    play_round(battle, watch=watch)
    return found


def sign_of(outcome, tags):
    """The skull or wound for the round. Badges use the same icons, so those cannot tell it."""
    sign = {"death": "skull", "wound": "wound", None: None}[outcome.fall]
    assert sign is None or sign in tags.icons
    return sign


def check_signs(scene, met):
    battle, preview = scene.battle, scene.focus_preview.preview
    median, rounds = play_round(battle), real_rounds(scene.game)
    for fighter in (each for each in battle.fighters if each.alive):
        id, picture = fighter.id, scene.focus_preview.picture
        tags = Drawn(
            scene.app.canvas,
            lambda on, id=id, shown=picture: fighters.draw_tags(on, Rect(0, 0, 80, 80), shown, id),
        )
        assert len(tags.icons) + ("?" in tags.texts and not picture.outcomes[id].fall) <= 2
        falls = [real.fall_of(events, id) for events in rounds]
        fall, unsure = sign_of(picture.outcomes[id], tags), "?" in tags.texts
        expected = real.fall_of(median, id)
        if fighter.hero is None:
            assert fall == expected
        if not unsure and (fall or fighter.hero is not None):
            assert set(falls) == {fall}
        if fighter.hero is not None and "skull" in falls and not preview.search.running:
            assert fall == "skull" or picture.outcomes[id].unknown
        healed = sum(each.amount for each in only(median, koax.Healed) if each.target == id)
        left = 0 if expected else fighter.health - real.lost(median, id) + healed
        after = f"→{left}" if left != fighter.health else ""
        assert tags.texts[0] == f"{fighter.health}{after}"
        if reaction := picture.outcomes[id].reaction:
            assert reaction in tags.icons
            assert all(reaction in [e.reaction for e in real.set_off(each, id)] for each in rounds)
        origins = {each.origin for each in only(median, koax.Damaged) if each.target == id}
        met.note(
            safe=fighter.hero is not None and not (fall or unsure),
            sure_fall=fall and not unsure,
            unsure_fall=fall and unsure and len(set(falls)) > 1,
            fall_on_other_luck=fall and not expected,
            not_ruled_out=unsure and not fall,
            poison="venom" in origins,
            river=RIVER in origins,
            thorns="urchin" in origins,
            reaction=reaction,
        )


def check_who_hits_whom(scene, met):
    """The list and the red cells, against the round with median rolls."""
    focus = scene.focus_preview
    battle = scene.cell_actions.with_declared(focus.offer)
    events = play_round(battle)
    last_turn = max(at for at, each in enumerate(events) if type(each) is TurnEnded)
    heroes, lost = {each.id for each in battle.heroes}, Counter()
    for hit in only(events[:last_turn], koax.Damaged):
        lost[hit.source, hit.target] += hit.amount
    red = {each.cell for each in focus.picture.marks.under if type(each) is marks.Tile}
    for enemy in set(battle.initiative) - heroes:
        row, words = focus.rows[enemy], real.written(focus.rows[enemy].words)
        victims = {target: amount for (source, target), amount in lost.items() if source == enemy}
        hits_hero = any(victims.get(hero) for hero in heroes)
        assert row.hurts_hero == (enemy in focus.picture.menacing) == hits_hero
        for target, amount in victims.items():
            number = f"#{battle.initiative.index(target) + 1}"
            name = fighter_name(battle, target) if target in heroes else number
            spaced = words.replace("\N{NO-BREAK SPACE}", " ")
            if amount and (target in heroes or len(victims) < 3):
                assert f"{name} \N{MINUS SIGN}{amount}" in spaced
            else:
                assert name in spaced or f"{len(victims.keys() - heroes)} enemies" in spaced
        struck = [each for each in only(events, CellsStruck) if each.fighter == enemy]
        assert all(red >= set(each.cells) for each in struck)
        assert not (victims and "hits nobody" in words)
        met.note(
            hero_hit=hits_hero,
            turned_blow=struck and victims.keys() - heroes,
            missed_blow=struck and "hits nobody" in words,
        )


def check_steps(scene, met):
    """Each turn's picture starts from the health with which the one before it ended."""
    battle, acted = scene.battle, scene.focus_preview.preview.median.actions
    health = {id: battle.fighters[id].health for id in battle.initiative}
    after = scene.focus_preview.preview.median.after
    turns = [each.fighter for each in only(after.events, TurnEnded)]
    for turn in (*turns, -1):
        scene.widgets.focus(scene.widgets.get(f"queue:{turn}"))
        for _frame in range(2):
            scene.update(0)
        picture = scene.focus_preview.picture
        for id, outcome in picture.outcomes.items():
            assert health[id] in (None, picture.view[id].health)
            health[id] = None if outcome.fall else picture.view[id].health - outcome.loss
    assert all(left in (None, after.fighters[id].health) for id, left in health.items())
    met.note(stepped=len(acted) > 3)
    scene.widgets.focus(scene.widgets.get("commit"))


def check_panel(scene, met):
    """Each attack's lines, against every roll of its own dice."""
    battle, preview = scene.battle, scene.focus_preview.preview
    actions = iter(preview.median.actions)

    def watch(trial, fighter, action):
        previewed = next(actions)
        assert (previewed.fighter, previewed.action) == (fighter.id, action)
        if not isinstance(action, Wield | Cast):
            return
        found = real.written(inspector._results(preview, previewed))
        assert found in "\n".join(
            map(real.written, inspector.paragraphs_about(preview, scene.view, fighter.id))
        )
        rolls = every_roll_of(trial, fighter, action)
        if only(rolls[0][1], ActionLapsed):
            assert found == "Lapses"
        else:
            check_attack(battle, found.split("\n"), rolls, met)

    play_round(battle, watch=watch)


def check_attack(battle, lines, rolls, met):
    target = only(rolls[0][1], AttackAimed)[0].target
    losses = [real.lost(events, target) for _chance, events in rolls]
    if any(losses) and "more" not in " ".join(lines):
        kills = sum(chance for chance, events in rolls if real.fall_of(events, target))
        words = f"{fighter_name(battle, target)}: {span(min(losses), max(losses))}"
        assert words + (f", kills {percent(*kills.as_integer_ratio())}%" if kills else "") in lines
        met.note(range=True, kill_chance=0 < kills < 1)

    def freezes(events):
        worked = (each for fighter in battle.fighters for each in real.set_off(events, fighter.id))
        return any(each.reaction == "freeze" for each in worked)

    effects = lines[-1].split(", ")
    for word, happens in (
        ("Stuns", lambda events: only(events, koax.Stunned)),
        ("No effect", lambda events: only(events, koax.Resisted)),
        ("Freeze", freezes),
    ):
        times = sum(bool(happens(events)) for _chance, events in rolls)
        expected = [] if not times else [word] if times == len(rolls) else [f"{word}?"]
        assert [each for each in effects if each.removesuffix("?") == word] == expected
    froze = any(e.reaction == "freeze" for _, events in rolls for e in only(events, koax.Reacted))
    met.note(
        stun="Stuns" in effects,
        no_effect="No effect" in effects,
        unsure_effect="?" in lines[-1],
        idle_freeze=froze and "Freeze" not in effects,
    )
