"""What the board shows in one frame: a round as it is played, its preview, or one turn of that."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from koax.client.screens.skirmish.board import BoardView
from koax.client.screens.skirmish.ground import Ground
from koax.client.screens.skirmish.hits import Hit, hits_in
from koax.client.screens.skirmish.preview_marks import MarkMaker, Marks
from koax.client.screens.skirmish.round_preview import FighterPreview, RoundPreview
from koax.client.ui.toolkit import Point
from koax.client.views.battle_view import BattleView
from koax.core.preview.results import falls
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.holds import holders
from koax.core.skirmish.preview import Step
from koax.core.skirmish.skirmish import Skirmish


@dataclass
class BoardPicture:
    view: BattleView
    feet: Mapping[int, Point]
    ground: Ground
    guarding: set[int]
    held: set[int] = field(default_factory=set)
    numbers: Mapping[int, int] = field(default_factory=dict)
    """Each fighter's place in the queue, from 1."""
    menacing: set[int] = field(default_factory=set)
    """The enemies who will hurt a hero."""
    outcomes: Mapping[int, FighterPreview] = field(default_factory=dict)
    marks: Marks = field(default_factory=lambda: Marks([], [], {}))


def picture_of_round(
    board: BoardView, view: BattleView, preview: RoundPreview, detailed: set[int | None]
) -> BoardPicture:
    skirmish, events = preview.skirmish, preview.median.after.events
    marks = MarkMaker(board, view, skirmish).marks(events, preview.hits, preview.threats, detailed)
    return _picture(board, view, skirmish, preview, preview.hits, preview.outcomes, marks)


def picture_of_turn(
    board: BoardView, view: BattleView, preview: RoundPreview, before: Skirmish, step: Step
) -> BoardPicture:
    """The board as that turn finds it, with what the turn does."""
    then = BattleView(before, lambda fighter: view[fighter.id].puppet.height)
    for shown in then:
        shown.puppet.facing = view[shown.id].puppet.facing
    then.update(0)
    hits, fallen, outcomes = hits_in(before, step.events), falls(step.events), {}
    for id, whole in preview.outcomes.items():
        fall = fallen.get(id)
        left = 0 if fall else step.after.fighters[id].health
        sure = not fall or (whole.sure and whole.fall == fall)
        outcomes[id] = FighterPreview(before.fighters[id].health - left, fall, sure, None, False)
    threats = {id: threat for id, threat in preview.threats.items() if id == step.fighter}
    marks = MarkMaker(board, then, before).marks(step.events, hits, threats, {step.fighter})
    return _picture(board, then, before, preview, hits, outcomes, marks)


def queue_numbers(skirmish: Skirmish) -> dict[int, int]:
    return {fighter: place for place, fighter in enumerate(skirmish.initiative, 1)}


def _picture(
    board: BoardView,
    view: BattleView,
    state: Skirmish,
    preview: RoundPreview,
    hits: list[Hit],
    outcomes: Mapping[int, FighterPreview],
    marks: Marks,
) -> BoardPicture:
    living = [each for each in state.fighters if each.alive]
    heroes = {each.id for each in state.heroes}
    hurtful = {hit.source for hit in hits if hit.target in heroes and hit.amount}
    return BoardPicture(
        view,
        {each.id: board.feet(cell_of(each)) for each in state.fighters},
        Ground.of(state),
        guarding={each.id for each in living if each.guarding},
        held={each.id for each in state.heroes if holders(state, each)},
        numbers=queue_numbers(preview.skirmish),
        menacing={each for each in hurtful if each is not None} - heroes,
        outcomes=outcomes,
        marks=marks,
    )
