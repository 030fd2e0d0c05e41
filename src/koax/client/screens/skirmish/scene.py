"""The Skirmish screen: its widgets and its input."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.battle_scene import BattleScene
from koax.client.screens.common.session import Session
from koax.client.screens.skirmish.action_tray import Tray
from koax.client.screens.skirmish.board import BoardView
from koax.client.screens.skirmish.buttons import plan_buttons
from koax.client.screens.skirmish.cell_actions import CellActions
from koax.client.screens.skirmish.drawing import draw_skirmish
from koax.client.screens.skirmish.event_animation import EventAnimator
from koax.client.screens.skirmish.focus_preview import Focus, FocusPreview
from koax.client.screens.skirmish.goal_panel import goal_spot
from koax.client.screens.skirmish.ground import GroundPainter
from koax.client.screens.skirmish.hero_panels import HeroPanel
from koax.client.screens.skirmish.inspector import card_for, draw_info_card
from koax.client.screens.skirmish.layout import (
    BOSS_FIELD,
    BOSS_PLAQUE,
    FIELD,
    MENU_BUTTONS,
    SIDEBAR,
    SIDEBAR_UNDER_GOAL,
)
from koax.client.screens.skirmish.lesson import LESSON, short_lesson
from koax.client.screens.skirmish.plan_editor import PlanEditor
from koax.client.screens.skirmish.preview_marks import ghost_of
from koax.client.screens.skirmish.quick_picks import QuickPick, quick_picks
from koax.client.screens.skirmish.turn_list import TurnList
from koax.client.ui.toolkit import (
    Action,
    Button,
    Canvas,
    Hotspot,
    Point,
    Rect,
    Step,
    Tip,
    Widget,
    row,
)
from koax.client.views.bosses import chief_of
from koax.client.views.drawing_cache import DrawingCache
from koax.core.messages import Event, Reason
from koax.core.rules.fighter import Fighter
from koax.core.rules.powers import Enemy
from koax.core.skirmish.actions import Ability, UseItem
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.events import FightersPlaced, ManaRolled, TurnStarted
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.turn_plan import TurnPlan
from koax.text.refusals import refusal
from koax.text.translation import _, current_language

GIANT_HEALTH, BIG_HEALTH = 60, 25
GIANT, BIG, USUAL = 1.5, 1.2, 1.08
"""The heights of figures, in cells."""
LINGER_SECONDS = 1.5
POINTED_WEIGHT = 20
"""Covering what is pointed at is so many times as bad as covering anything else."""
STEPS = {Action.PAGE_PREVIOUS: -1, Action.PAGE_NEXT: 1}


class SkirmishScene(BattleScene[Skirmish]):
    paints_background = True
    room_for_words = FIELD
    boss_plaque = BOSS_PLAQUE

    def __init__(self, session: Session) -> None:
        skirmish = session.game.battle
        assert isinstance(skirmish, Skirmish)
        encounter = skirmish.encounter
        has_plaque = encounter.rule or chief_of(skirmish.content, encounter).phases
        self.board = BoardView(skirmish.board, BOSS_FIELD if has_plaque else FIELD)
        super().__init__(session)
        self.ground_painter = GroundPainter(self.board, self.scenery, skirmish.hazard_kinds)
        self.drawing_cache = DrawingCache()
        self.turn_list = TurnList(SIDEBAR_UNDER_GOAL if skirmish.goal else SIDEBAR)
        self.animator = EventAnimator(self, self.board, self.view, self.feedback)
        heroes = [each.id for each in skirmish.fighters if each.hero is not None]
        self.panels = {hero: HeroPanel(index, len(heroes)) for index, hero in enumerate(heroes)}
        self.resolving = False
        """Whether events are being played out, so that the plan and the preview are stale."""
        self._planned_tick = skirmish.tick
        self.editor = PlanEditor(self)
        self._just_pressed: str | None = None
        """The cell just clicked, or focused as a round ended. It has no preview until refocused."""
        self._lingered = 0.0
        """The seconds for which the same fighter has been pointed at."""
        self._state: object = None
        self._picks_over: int | None = None
        """The cell whose quick picks are among the widgets."""
        self._update_preview()
        self._tray = Tray(self)

    # Showing the fight

    def height_of(self, fighter: Fighter) -> float:
        creature, size = fighter.sheet.creature, USUAL
        if isinstance(creature, Enemy):
            is_giant = creature.phases or creature.health >= GIANT_HEALTH
            size = GIANT if is_giant else BIG if creature.health >= BIG_HEALTH else USUAL
        return self.board.side * size

    def feet_of(self, fighter_id: int) -> Point:
        return self.animator.feet[fighter_id]

    def enter(self) -> None:
        for event in self.game.events:
            if isinstance(event, ManaRolled):
                self.animator.show(event)
        hero = self.cell_actions.hero
        self.first_focus = f"cell:{cell_of(hero)}"
        if not self.editor.barred(hero):
            self.teach(LESSON, self.lesson_steps())

    def lesson_steps(self) -> list[Step]:
        return short_lesson(self.board.rect, self.turn_list.panel)

    def preload(self, canvas: Canvas) -> None:
        super().preload(canvas)
        self.ground_painter.preload(canvas)
        self.turn_list.preload(canvas, self.view)
        for fighter in self.battle.fighters:
            ghost_of(self.view, fighter.id, cell_of(fighter)).draw(canvas, self.board)
        preview = self.focus_preview.preview
        for watched in preview.actions:
            if card := card_for(preview, self.view, watched, None):
                draw_info_card(canvas, card, (), with_details=True)
        Tray(self).preload(canvas)
        for hero in self.battle.heroes:
            self.panels[hero.id].preload(canvas, self.battle, hero)
            self._cache_lines_of_sight(hero)

    def _cache_lines_of_sight(self, hero: Fighter) -> None:
        plan = TurnPlan(self.battle, hero)
        for ability in plan.abilities:
            for enemy in plan.enemies:
                ability.reach(plan.state, plan.hero, cell_of(enemy))

    def show(self, events: list[Event]) -> None:
        if any(isinstance(event, TurnStarted | FightersPlaced) for event in events):
            self.resolving = True
            super().show(events)

    def animate(self, event: Event) -> None:
        self.animator.animate(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.animator.update(seconds)
        if not self.resolving:
            watched = self.focus_preview.watched
            self.focus_preview.follow(self._focus())
            stayed = watched == self.focus_preview.watched and not self._focus().ability
            self._lingered = self._lingered + seconds if stayed else 0
            self._tray.aim(self.focus_preview.watched)
            self._show_quick_picks()

    def draw(self, canvas: Canvas) -> None:
        draw_skirmish(canvas, self)

    def draw_over(self, canvas: Canvas) -> None:
        # A new round opens with the queue in view, whatever the pointer has come to rest on.
        is_fresh = self._just_pressed and not self.battle.plans
        if not (self.resolving or is_fresh) and (card := self.focus_preview.card):
            lingers = self._lingered >= LINGER_SECONDS
            draw_info_card(canvas, card, self._in_use(), with_details=lingers)
        super().draw_over(canvas)

    def _in_use(self) -> list[Rect]:
        """What the player is reading: the list, the fighters, and where they are and will be."""
        battle, preview = self.battle, self.focus_preview.preview
        fighters = (*battle.fighters, *preview.median.after.fighters)
        cells = {cell_of(each) for each in fighters if each.alive}
        cells |= {each.cell for each in battle.risings}
        pointed = [self.widgets.focused.rect] * POINTED_WEIGHT if self.widgets.focused else []
        rows = self.turn_list.rows_area(len(battle.initiative))
        return [rows, *pointed, *map(self.board.square, cells)]

    def _update_preview(self) -> None:
        """Rebuild the cell actions and the preview, if anything that they depend on has changed."""
        battle, editor = self.battle, self.editor
        if battle.tick != self._planned_tick or not editor.hero.alive:
            editor.clear()
        if self.resolving:
            self._just_pressed, self._state = self.focus_key, None
        self.resolving, self._planned_tick = False, battle.tick
        planning = battle.plans, editor.selected, editor.armed
        state = id(battle), battle.tick, planning, current_language()
        if state != self._state:
            self._state, self._lingered = state, 0
            self.animator.sync(battle)
            self.cell_actions = CellActions(battle, editor.hero, editor.armed)
            editor.armed = self.cell_actions.armed
            fits = partial(self.turn_list.fits, self.app.canvas, len(battle.initiative))
            self.focus_preview = FocusPreview(
                self.cell_actions, self.board, self.view, fits, self._focus()
            )

    def _focus(self) -> Focus:
        if self._just_pressed != self.focus_key:
            self._just_pressed = None
        editor, focused = self.editor, self.widgets.focused
        if isinstance(focused, QuickPick):
            return Focus(f"cell:{focused.cell}", True, focused.ability)
        barred = editor.placing or editor.barred(self.cell_actions.hero)
        return Focus(self.focus_key, not (self._just_pressed or barred))

    # Widgets

    def build(self) -> Iterator[Widget]:
        if not self.timeline.busy:
            self._update_preview()
        battle, editor, self._picks_over = self.battle, self.editor, None
        yield from plan_buttons(editor, self.session.seat in battle.committed)
        yield from self._corner_buttons()
        yield from self.relic_spots()
        for cell in battle.board.tiles:
            press = partial(self._press_cell, cell)
            declares = not (editor.placing or self.cell_actions.selects(cell))
            yield Hotspot(
                f"cell:{cell}",
                self.board.square(cell),
                None,
                press,
                ring=4,
                repeatable=True,
                previews=declares,
            )
        yield from self.boss_spots()
        if battle.goal:
            yield goal_spot(battle.goal_kind)
        yield from self.turn_list.spots(battle.initiative)
        for hero in battle.heroes:
            panel, select = self.panels[hero.id], partial(editor.select, hero.id)
            yield Hotspot(f"hero:{hero.id}", panel.head, None, select)
            yield from panel.action_spots(battle, hero, editor.cancel, editor.barred(hero))
        self._tray = Tray(self)
        yield from self._tray.widgets()

    def _show_quick_picks(self) -> None:
        """They follow the mouse from cell to cell, so the other widgets are not built again."""
        able = not (self.lesson or self.editor.placing or self.editor.barred(self.editor.hero))
        cell = self._focus().number("cell") if able and self.app.input.device == "mouse" else None
        if cell != self._picks_over:
            self._picks_over = cell
            others = [each for each in self.widgets.all if not isinstance(each, QuickPick)]
            picks = (
                []
                if cell is None
                else list(quick_picks(self.board, self.cell_actions, cell, self._press_cell))
            )
            if picks or len(others) < len(self.widgets.all):
                self.widgets.replace([*others, *picks])

    def _corner_buttons(self) -> Iterator[Widget]:
        party, chart, pause = row(MENU_BUTTONS, 3, 3)
        yield Button("party", party, "", self._open_party, icon="party", tip=Tip(_("Party")))
        yield Button("chart", chart, "", self.open_chart, icon="chart", tip=Tip(_("Element chart")))
        yield Button("pause", pause, "", self.pause, icon="pause", tip=Tip(_("Pause")))

    # Input

    def on_action(self, action: Action) -> bool:
        editor = self.editor
        if action is Action.BACK and (editor.armed or editor.placing or editor.lifted is not None):
            editor.put_down()
            return True
        # On a gamepad these share their buttons with the cards, suggesting and committing.
        if action in (Action.SWAP, Action.TARGET, *STEPS) and self.app.input.device != "gamepad":
            if action in STEPS:
                self._step_through_round(STEPS[action])
            elif action is Action.SWAP:
                editor.select_next()
            else:
                self._cycle_targets()
            return True
        if action is Action.PARTY:
            self._open_party()
            return True
        return super().on_action(action)

    def on_back(self) -> None:
        if not self.editor.barred():
            self.editor.undo()

    def arm(self, ability: Ability) -> None:
        """Pick up a weapon, card or item, or put it down again. One with no target is used."""
        if isinstance(ability, UseItem) and not ability.use(self.battle).reach:
            self.editor.declare((ability,))
            return
        self.editor.arm(ability)
        self._just_pressed = None
        self._update_preview()
        aimed = self.focus_preview.watched in self.cell_actions.targets
        if self.editor.armed and not aimed and self.app.input.device != "mouse":
            self._cycle_targets()

    def _press_cell(self, cell: int, ability: Ability | None = None) -> None:
        if self.editor.placing:
            self._press_while_placing(cell)
        elif hero := self.cell_actions.selects(cell):
            self.editor.select(hero.id)
        elif barred := self.editor.barred(self.cell_actions.hero):
            self.app.refuse(barred)
        elif isinstance(actions := self.cell_actions.actions_for(cell, ability), Reason):
            self.app.refuse(refusal(actions))
        else:
            self._just_pressed = f"cell:{cell}"
            self.widgets.focus(self.widgets.get(self._just_pressed))
            self.editor.declare(actions)

    def _press_while_placing(self, cell: int) -> None:
        if hero := next((each for each in self.battle.heroes if cell_of(each) == cell), None):
            self.editor.select(hero.id)
        else:
            self.editor.place(cell)

    def _step_through_round(self, step: int) -> None:
        """Move focus along the queue, and past either end of it back to the board."""
        rows = [each.key for each in self.widgets.all if each.key.startswith("queue:")]
        keys = [f"cell:{self.cell_actions.plan.cell}", *rows]
        index = keys.index(self.focus_key) if self.focus_key in rows else 0
        self.focus(keys[(index + step) % len(keys)])

    def _open_party(self) -> None:
        self.session.navigator.open_party(
            self.session, self.battle.hero_of(self.cell_actions.hero).id
        )

    def _cycle_targets(self) -> None:
        plan = self.cell_actions.plan
        enemies = sorted(plan.enemies, key=plan.hero.distance_squared)
        if not enemies:
            return
        enemies = [each for each in enemies if each.id in self.cell_actions.targets] or enemies
        cells = [cell_of(each) for each in enemies]
        pointed = self.focus_preview.pointed
        index = cells.index(pointed) + 1 if pointed in cells else 0
        self.focus(f"cell:{cells[index % len(cells)]}")
