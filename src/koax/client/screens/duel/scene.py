"""The Duel screen: its widgets, its input and its drawing."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.battle_scene import BattleScene
from koax.client.screens.common.session import Session
from koax.client.screens.duel import layout
from koax.client.screens.duel.calculator import Calculator
from koax.client.screens.duel.champion_choice import ChampionChooser
from koax.client.screens.duel.event_animation import EventAnimator
from koax.client.screens.duel.friends_panel import FriendsPanel
from koax.client.screens.duel.hit_account import draw_hit_account
from koax.client.screens.duel.lesson import LESSON, duel_lesson
from koax.client.screens.duel.picks import (
    draw_pick,
    draw_slot,
    pick_tip,
    update_cards_now,
    why_unready,
)
from koax.client.screens.duel.readings import draw_edges
from koax.client.screens.duel.tell_panel import draw_times_picked, tell_spot, traits_spot
from koax.client.screens.duel.turn_counter import ai_grade_badge, turn_counter
from koax.client.screens.duel.turn_history import TurnHistoryScene
from koax.client.ui.toolkit import (
    CARDS,
    Action,
    Button,
    Canvas,
    Hotspot,
    Point,
    Rect,
    ScrollText,
    Widget,
    column,
    draw_keycap,
    inset,
    theme,
)
from koax.client.views.battle_view import BattleView, FighterView
from koax.client.views.cards import LIFT, draw_card_back
from koax.client.views.fighters import badge_spots, draw_badges, draw_plate, fighter_tip
from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, ChampionEntered, ChooseChampion, Guard, PlayWithFriend
from koax.core.duel.tells import picks_after_tell
from koax.core.messages import Event
from koax.core.rules import events as told
from koax.core.rules.commands import PlayCard
from koax.core.rules.fighter import Fighter
from koax.text.translation import _, current_language

SLOT_KEYS = ("card:0", "card:1", "card:2", "card:3", "guard")
SHORTCUTS = (*CARDS, Action.GUARD)


class DuelScene(BattleScene[Duel]):
    aligned_background = True
    room_for_words = layout.WORDS
    boss_plaque = layout.BOSS_PLAQUE

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.ambience = "swamp" if self.scenery == "acheron" else None
        self.chooser: ChampionChooser | None = None
        self.friends: FriendsPanel | None = None
        self.shows_odds = False
        self.animator = EventAnimator(self)
        self._champion_id = self.battle.champion_id
        self._calculator: Calculator | None = None
        self._built_for: object = None
        """What the calculator and the chooser were made for."""

    def enter(self) -> None:
        if not self.session.barred(self._deciding_seat()):
            self.teach(LESSON, duel_lesson(self.battle))

    def preload(self, canvas: Canvas) -> None:
        super().preload(canvas)
        for slot in (*range(len(self.enemy.cards)), GUARD):
            draw_pick(canvas, self.content, self.enemy, slot, layout.ENEMY_CARD)
        draw_card_back(canvas, layout.ENEMY_CARD)
        for candidate in self.chooser.candidates if self.chooser else ():
            candidate.fighter.puppet.preload(canvas)
            draw_plate(canvas, candidate.fighter, layout.HERO_PLATE)
            for slot, rect in enumerate(layout.HAND):
                draw_slot(canvas, candidate.view, candidate.fighter, slot, rect)
        self.enemy.puppet.rehearse(canvas, ("attack", "hurt", "guard"))
        if self.hero:
            self.hero[1].puppet.rehearse(canvas, ("attack", "hurt"))

    def height_of(self, fighter: Fighter) -> float:
        return layout.FIGURE_HEIGHT

    def feet_of(self, fighter_id: int) -> Point:
        if fighter_id == self.battle.enemy.id:
            return layout.ENEMY_FEET
        return layout.HERO_FEET[0] - self.animator.still_to_walk, layout.HERO_FEET[1]

    # What is shown

    @property
    def enemy(self) -> FighterView:
        return self.view[self.battle.enemy.id]

    @property
    def hero(self) -> tuple[BattleView, FighterView] | None:
        """The champion, or the candidate who is being tried, with the view that holds them."""
        if self.chooser:
            return self.chooser.shown.view, self.chooser.shown.fighter
        return None if self._champion_id is None else (self.view, self.view[self._champion_id])

    @property
    def calculator(self) -> Calculator | None:
        return self._calculator if self._is_deciding else None

    @property
    def _is_deciding(self) -> bool:
        return self.fits() and not self.timeline.busy

    @property
    def _selected_slot(self) -> int | None:
        """The hero's slot whose matchups are shown."""
        return self.calculator.selected if self.calculator else None

    def refresh(self) -> None:
        duel = self.battle
        state = duel.tick, duel.champion_id, current_language()
        fresh = self._is_deciding and state != self._built_for
        if fresh:
            self._built_for, self._champion_id = state, duel.champion_id
            update_cards_now(self.view, duel)
            self.animator.before = duel.copy(duel.party.copy())
            self._calculator = Calculator(duel) if duel.champion else None
            self.friends = FriendsPanel(duel, self._follow_friend) if duel.champion else None
            self.chooser = (
                None if duel.champion else ChampionChooser(duel, lambda: not self.chooser)
            )
            if self.chooser:
                self.enemy.cards_now = self.chooser.shown.view[duel.enemy.id].cards_now
        super().refresh()
        if fresh:
            self._focus_on_a_decision()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.chooser:
            self.chooser.shown.view.update(seconds)
            if self.chooser.follow(self.focus_key):
                self.refresh()
        calculator = self.calculator
        if calculator and self.focus_key in SLOT_KEYS:
            slot = SLOT_KEYS.index(self.focus_key)
            if slot in calculator.slots and slot != self._selected_slot:
                calculator.selected = slot
                self.refresh()

    def _follow_friend(self) -> None:
        if self._calculator and self.friends and self._is_deciding:
            selected = self._calculator.selected
            self._calculator = Calculator(self.battle, self.friends.chosen)
            self._calculator.selected = selected
            self.refresh()

    def _focus_on_a_decision(self) -> None:
        """Focus stays where it is if that can be played, and otherwise goes to what can."""
        if self.chooser:
            keys = [self.chooser.shown.key]
        else:
            keys = [SLOT_KEYS[slot] for slot in self._calculator.slots] if self._calculator else []
        if keys and self.focus_key not in keys:
            self.widgets.focus(self.widgets.get(keys[0]))

    # Widgets

    def build(self) -> Iterator[Widget]:
        yield from self._plate(self.view, self.enemy, layout.ENEMY_PLATE, layout.ENEMY_BADGES)
        yield ai_grade_badge(self.battle)
        for slot in (*range(len(self.enemy.cards)), GUARD):
            paint, tip = (
                partial(self._paint_enemy_slot, slot),
                pick_tip(self.battle, self.enemy, slot),
            )
            yield Hotspot(f"enemy:{slot}", layout.ENEMY_DECK[slot], paint, tip=tip)
        if self.calculator:
            yield tell_spot(self.battle, layout.tell(self.shows_odds), lambda: self._is_deciding)
        if (calculator := self.calculator) and self.shows_odds:
            for slot in calculator.enemy_slots:
                paint, tip = partial(self._paint_matchup, slot), calculator.tip(slot)
                yield Hotspot(f"matchup:{slot}", layout.MATCHUPS[slot], paint, tip=tip, ring=None)
        if self.hero:
            yield from self._plate(*self.hero, layout.HERO_PLATE, layout.HERO_BADGES)
            yield from self._hand(*self.hero)
        if self.chooser:
            yield from self.chooser.widgets(self._choose, self.session.barred())
            if self.encounter.tier != "boss" and self._is_deciding:
                yield traits_spot(self.battle, layout.TRAITS, lambda: self._is_deciding)
        elif self.friends and self._is_deciding:
            yield from self.friends.widgets(self.session.barred(self._deciding_seat()))
        yield from self._side_widgets()
        for spot in self.boss_spots():
            spot.rect = layout.BOSS_PLAQUE_OVER_CHOOSER if self.chooser else layout.BOSS_PLAQUE
            yield spot
        yield from self.relic_spots()

    def _plate(
        self, view: BattleView, fighter: FighterView, plate: Rect, badges: Rect
    ) -> Iterator[Widget]:
        key = "plate:enemy" if fighter.is_enemy else "plate:hero"
        yield Hotspot(key, plate, tip=fighter_tip(view, fighter))
        yield from badge_spots(view, fighter, badges)

    def _hand(self, view: BattleView, hero: FighterView) -> Iterator[Widget]:
        for slot, key in enumerate(SLOT_KEYS):
            reason = self._why_not(view, hero, slot)
            yield Hotspot(
                key,
                layout.HAND[slot],
                partial(self._paint_own_slot, slot),
                partial(self._play, slot),
                ring=None,
                previews=True,
                shortcut=SHORTCUTS[slot],
                disabled=reason,
                # A card that can be played is explained by the calculator's caption, and
                # a tip would hide the chooser from a pointer that still rests on the last card.
                tip=pick_tip(self.battle, hero, slot) if reason and not self.chooser else None,
            )

    def _side_widgets(self) -> Iterator[Widget]:
        yield turn_counter(self.battle)
        buttons = (
            ("chart", _("Elements"), "chart", self.open_chart, Action.CHART),
            ("past", _("Past turns"), "history", self._open_history, Action.HISTORY),
            ("pause", _("Pause"), "pause", self.pause, Action.PAUSE),
        )
        style = theme.NAME.but(size=15)
        for (key, text, icon, press, shortcut), cell in zip(
            buttons, column(layout.BUTTONS, 3, 6), strict=True
        ):
            yield Button(key, cell, text, press, icon=icon, shortcut=shortcut, style=style)
        yield Button(
            "odds",
            layout.ODDS_BUTTON,
            _("Odds"),
            self._toggle_odds,
            icon="d20",
            shortcut=Action.ODDS,
            selected=self.shows_odds,
            style=style,
            disabled=_("Choose who fights first.") if self.chooser else None,
        )
        self._log = ScrollText(
            "log",
            inset(layout.LOG, 4),
            list(self.animator.log),
            theme.SMALL.but(size=13),
            follow=True,
            newest=self.animator.last_heading,
        )
        yield self._log

    def _deciding_seat(self) -> int:
        champion = self.battle.champion
        return self.battle.seat_of(champion) if champion else 0

    def _why_not(self, view: BattleView, hero: FighterView, slot: int) -> str | None:
        if self.chooser:
            return _("Choose who fights first.")
        if unready := why_unready(view, hero, slot):
            return unready
        if hero.stunned and slot != GUARD:
            return _("Stunned: this turn is lost.")
        return self.session.barred(self._deciding_seat())

    # Commands

    def _choose(self, hero: int) -> None:
        if self.send(ChooseChampion(hero, seat=self.session.seat)):
            self.did("chose")

    def _play(self, slot: int) -> None:
        seat, friend = self.session.seat, self.friends.chosen if self.friends else None
        if slot == GUARD:
            played = self.send(Guard(seat=seat))
        elif friend is None:
            played = self.send(PlayCard(slot, seat=seat))
        else:
            played = self.send(PlayWithFriend(slot, friend, seat=seat))
        if played and self.lesson and self.lesson.step.until:
            # Any turn ends the lesson's step, even if it was not the suggested pick.
            self.did(self.lesson.step.until)

    def _toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds
        self.refresh()

    def on_action(self, action: Action) -> bool:
        if action is Action.SWAP and self.friends and self._is_deciding:
            if not self.session.barred(self._deciding_seat()):
                self.friends.cycle()
            return True
        return super().on_action(action)

    def open_chart(self) -> None:
        if self.lesson and self.lesson.step.until == "charted":
            self.did("charted")
        super().open_chart()

    def _open_history(self) -> None:
        self.app.push(TurnHistoryScene(self.app, self.battle))

    # Animation

    def show(self, events: list[Event]) -> None:
        # A pause takes no time, and must not hide the calculator behind the pause menu.
        events = [
            each for each in events if not isinstance(each, told.BattlePaused | told.BattleResumed)
        ]
        if events:
            self.animator.expect(events)
            super().show(events)
            self.animator.linger()

    def animate(self, event: Event) -> None:
        if isinstance(event, ChampionEntered):
            tried = self.chooser is not None and self.chooser.shown.hero == event.hero
            self.timeline.call(lambda: self._show_champion(event.fighter))
            self.animator.enter_hero(event.fighter, walking=not tried)
        else:
            self.animator.play(event)

    def _show_champion(self, fighter_id: int) -> None:
        self._champion_id, self.chooser, self._built_for = fighter_id, None, None

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self._draw_fighter(canvas, self.view, self.enemy, layout.ENEMY_PLATE, layout.ENEMY_BADGES)
        if self.hero:
            self._draw_fighter(canvas, *self.hero, layout.HERO_PLATE, layout.HERO_BADGES)
        log = Rect(layout.LOG.topleft, (layout.LOG.w, layout.LOG.h - self._log.unused))
        canvas.panel(log, "plain")
        if self.chooser:
            self.chooser.draw(canvas)
        elif self.calculator:
            area = layout.caption(self.shows_odds, self.encounter.tier == "boss")
            self.calculator.draw_caption(canvas, area, in_full=self.shows_odds)
            if self.friends:
                self.friends.draw_heading(canvas, self.app.input.hint)
        elif not self.animator.reveal and self.timeline.busy and not self._banner:
            self.feedback.chain.draw(canvas, layout.TRIGGERS)
            self.feedback.chain.draw(canvas, layout.BOOSTS, boosts=True)
            draw_hit_account(canvas, self.animator.hit_account)

    def keep_clear(self) -> list[Rect]:
        return [layout.TRIGGERS, layout.BOOSTS, layout.HIT_ACCOUNT]

    def draw_over(self, canvas: Canvas) -> None:
        if self.animator.reveal:
            self.animator.reveal.draw(canvas)
        super().draw_over(canvas)

    def _draw_fighter(
        self, canvas: Canvas, view: BattleView, fighter: FighterView, plate: Rect, badges: Rect
    ) -> None:
        fighter.puppet.draw(canvas, self.feet_of(fighter.id))
        draw_plate(canvas, fighter, plate)
        draw_badges(canvas, view, fighter, badges)

    def _paint_enemy_slot(self, slot: int, canvas: Canvas, spot: Hotspot) -> None:
        """What its tell leaves possible is lit, and the rest is dimmed."""
        calculator = self.calculator
        possible = calculator is not None and slot in calculator.enemy_slots
        if possible:
            canvas.box(inset(spot.rect, -3), theme.GOLD, radius=8)
        self._paint_slot(canvas, self.view, self.enemy, slot, spot.rect)
        if calculator and not possible and not why_unready(self.view, self.enemy, slot):
            canvas.box(spot.rect, theme.BLACK, alpha=0.6, radius=5)
        if calculator and possible:
            calculator.draw_threat(canvas, slot, spot.rect)
        if possible and (count := picks_after_tell(self.battle).count(slot)):
            draw_times_picked(canvas, count, spot.rect)

    def _paint_matchup(self, slot: int, canvas: Canvas, spot: Hotspot) -> None:
        if self.calculator:
            self.calculator.draw_matchup(canvas, slot, spot.rect)
            if spot.focused:
                canvas.focus_ring(spot.rect)

    def _paint_own_slot(self, slot: int, canvas: Canvas, spot: Hotspot) -> None:
        if self.hero is None:
            return
        calculator = self.calculator
        rect = spot.rect.move(0, -LIFT) if self._selected_slot == slot else spot.rect
        self._paint_slot(canvas, *self.hero, slot, rect)
        if calculator:
            draw = calculator.draw_summary if self.shows_odds else calculator.draw_reading
            draw(canvas, slot, rect)
        elif self.chooser and slot != GUARD:
            card = self.content.card_forms[self.hero[1].cards[slot]]
            draw_edges(canvas, self.battle, card, layout.reading(rect))
        if spot.focused and not self.timeline.busy:
            canvas.focus_ring(rect)
        if not spot.disabled and not self.timeline.busy:
            with canvas.layer():
                draw_keycap(canvas, self.app.input.hint(SHORTCUTS[slot]), rect.midbottom)

    def _paint_slot(
        self, canvas: Canvas, view: BattleView, fighter: FighterView, slot: int, rect: Rect
    ) -> None:
        if self.animator.reveal and self.animator.reveal.has_taken(fighter, slot):
            canvas.box(rect, theme.BLACK, alpha=0.45, radius=8)
        else:
            draw_slot(canvas, view, fighter, slot, rect)
