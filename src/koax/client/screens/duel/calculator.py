"""Draws the Duel's odds: each of the hero's picks against each that the enemy might make."""

from functools import cache

from msgspec.structs import replace

from koax.client.screens.duel import layout
from koax.client.screens.duel.readings import (
    EVEN,
    LOSING,
    WINNING,
    draw_cost,
    draw_reading,
    draw_threat,
)
from koax.client.ui.toolkit import Canvas, Icon, Rect, Span, Text, Tip, inset, row, theme
from koax.client.views.card_now import now_lines
from koax.client.views.fighters import FALL_ICONS
from koax.client.views.fitting import has_room
from koax.client.views.tooltips import lines, terms
from koax.core.duel.clash import glances
from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, STUNNED
from koax.core.duel.preview import Matchup, Range, possible_picks, preview_matchup
from koax.core.duel.reading import CLEAR_LEAD, lead_in
from koax.core.duel.tells import enemy_picks
from koax.core.preview.card_now import card_now
from koax.core.preview.results import has_stun, worst_fall
from koax.core.rules.cards import Card
from koax.text.duel import (
    card_in_duel,
    describe_chance,
    describe_clash_limit,
    describe_duel_card,
    describe_enemy_reactions,
    describe_glance,
    describe_guard,
    describe_least_cooldown,
    describe_matchup,
    describe_spoiled_aura,
    pick_name,
)
from koax.text.grammar import paragraph, percent, span
from koax.text.names import name_of
from koax.text.powers import describe_reaction
from koax.text.translation import _

CHANCE = theme.Style("bold", 20, theme.CREAM, "center")
RANGE = theme.Style("bold", 15, theme.CREAM, "center")


class Calculator:
    """Worked out once a turn, and indexed by slot. A stunned fighter's pick is in Guard's slot."""

    def __init__(self, duel: Duel, friend: int | None = None) -> None:
        """With a `friend`, each card's figures count that hero's help."""
        assert duel.champion is not None
        self._duel, self._content, self._champion = duel, duel.content, duel.champion
        ours = possible_picks(duel, self._champion)
        self._ours = {min(pick, GUARD): pick for pick in ours}
        self._theirs = {min(pick, GUARD): pick for pick in enemy_picks(duel)}
        self.matchups = {
            (our_slot, their_slot): preview_matchup(
                duel, our_pick, their_pick, friend if our_pick < GUARD else None
            )
            for our_slot, our_pick in self._ours.items()
            for their_slot, their_pick in self._theirs.items()
        }
        self.slots, self.enemy_slots = list(self._ours), list(self._theirs)
        self.selected = self.slots[0]
        """The hero's slot whose matchups are shown."""
        self._friend = friend
        self._captions = cache(self._caption)

    def tip(self, their_slot: int) -> Tip:
        content, matchup = self._content, self.matchups[self.selected, their_slot]
        title = _("{ours} against {theirs}").format(
            ours=pick_name(content, self._champion, self._ours[self.selected]),
            theirs=pick_name(content, self._duel.enemy, self._theirs[their_slot]),
        )
        reactions = dict.fromkeys([matchup.hero.reaction, matchup.enemy.reaction])
        results: list[Text] = [
            [Icon(each), " ", describe_reaction(content, content.reactions[each])]
            for each in reactions
            if each
        ]
        return Tip(title, lines(describe_matchup(content, matchup), _warning(matchup), *results))

    def draw_matchup(self, canvas: Canvas, their_slot: int, rect: Rect) -> None:
        """Under an enemy's card: the chance to win, the damage each way, and any reaction."""
        matchup = self.matchups[self.selected, their_slot]
        canvas.panel(rect, "plain")
        head = Rect(rect.x + 4, rect.y + 4, rect.w - 8, 30)
        hero, enemy = matchup.hero, matchup.enemy
        if hero.wins and not hero.hits:
            canvas.box(head, _colour(matchup), radius=3)
            canvas.text(_("No effect"), head, RANGE)
        elif GUARD in (self._ours[self.selected], self._theirs[their_slot]):
            # A card always lands on a guard, but "100%" would suggest a full hit.
            canvas.box(head, EVEN, radius=3)
            halved = hero.hits or enemy.hits
            canvas.text([Icon("guard"), " ", _("Half") if halved else "0"], head, RANGE)
        else:
            canvas.box(head, _colour(matchup), radius=3)
            canvas.text(_headline(matchup), head, CHANCE)
        self._draw_odds(canvas, matchup, Rect(head.x, head.bottom + 1, head.w, 4))
        stakes = []
        if hero.hits or hero.dealt[1]:
            icon = "trophy" if hero.can_win_duel else "attack"
            stakes.append(_stake(hero.dealt, hero.reaction, icon, theme.GOOD))
        if enemy.wins or matchup.at_stake:
            icon = FALL_ICONS[matchup.fall]
            stakes.append(_stake(matchup.at_stake or (0, 0), enemy.reaction, icon, theme.BAD))
        line = Rect(head.x, head.bottom + 7, head.w, 23)
        for stake in stakes:
            canvas.text(stake, line, RANGE)
            line = line.move(0, line.h)
        reaction = matchup.hero.reaction or matchup.enemy.reaction
        if reaction and line.bottom < rect.bottom:
            name = name_of(self._content, "reactions", reaction)
            canvas.text(name, line, RANGE.but(size=13, color=theme.GOLD))

    def matchups_of(self, slot: int) -> list[Matchup]:
        return [self.matchups[slot, each] for each in self.enemy_slots]

    def draw_reading(self, canvas: Canvas, slot: int, card: Rect) -> None:
        """Over an own pick: how it would fare, in a word."""
        if slot in self._ours:
            draw, rect = draw_cost if slot == GUARD else draw_reading, layout.reading(card)
            key = self, "reading", slot
            canvas.sprite(
                key, rect.inflate(4, 4), lambda: draw(canvas, self.matchups_of(slot), rect)
            )

    def draw_threat(self, canvas: Canvas, their_slot: int, card: Rect) -> None:
        """On an enemy's card: the health that it takes if it beats a card."""
        slots = [slot for slot in self.slots if slot != GUARD] or self.slots
        blows = [self.matchups[slot, their_slot].enemy for slot in slots]
        if taken := [each.taken for each in blows if each.wins]:
            reaction = next((each.reaction for each in blows if each.reaction), None)
            draw_threat(
                canvas, (min(taken)[0], max(most for _least, most in taken)), reaction, card
            )

    def draw_summary(self, canvas: Canvas, slot: int, card: Rect) -> None:
        """Over an own card: its advantage, or its chance, against each ready card of the enemy."""
        if slot == GUARD or slot not in self._ours or self.enemy_slots == [GUARD]:
            self.draw_reading(canvas, slot, card)
            return
        strip = Rect(card.x, card.y - 25, card.w, 22)
        canvas.sprite(
            (self, slot), strip.inflate(4, 4), lambda: self._summarize(canvas, slot, strip)
        )

    def _summarize(self, canvas: Canvas, slot: int, strip: Rect) -> None:
        rivals = [each for each in self.enemy_slots if each < GUARD]
        for their_slot, cell in zip(rivals, row(strip, len(rivals), 2, 48), strict=True):
            matchup = self.matchups[slot, their_slot]
            canvas.box(cell, theme.BLACK, radius=5)
            canvas.box(inset(cell, 1.5), _colour(matchup), radius=4)
            element = self._content.card_forms[self._duel.enemy.cards[their_slot]].element
            canvas.icon(element, (cell.x + 9, cell.centery), 15)
            rest = Rect(cell.x + 16, cell.y, cell.w - 17, cell.h)
            # Three digits do not fit.
            if sign := _arrow(matchup) or ("check" if matchup.hero.hits == 1 else None):
                canvas.icon(sign, rest.center, 18)
            else:
                canvas.text(str(_chance(matchup)), rest, RANGE.but(size=13))

    def draw_caption(
        self, canvas: Canvas, area: Rect = layout.MIDDLE, *, in_full: bool = False
    ) -> None:
        """Names and describes the selected pick here, since a tooltip would hide the odds."""
        style = theme.SMALL.but(align="center")
        room = inset(area, 12, 8)
        wordings = self._captions(self._ours[self.selected], in_full)
        text = next((each for each in wordings if has_room(canvas, each, room, style)), "")
        if not text:
            return
        room.h = min(room.h, canvas.measure(text, room.w, style)[1])
        canvas.panel(inset(room, -12, -8), "plain")
        canvas.text(text, room, style)

    def _caption(self, pick: int, in_full: bool) -> list[Text]:
        """From the longest wording to the shortest. `in_full` has rules in place of chances."""
        content = self._content
        champion = self._champion
        card = (
            card_in_duel(content, champion.cards, champion.heals_used, pick)
            if pick < GUARD
            else None
        )
        lead = _("If you play {card}").format(card=pick_name(content, self._champion, pick))
        if card and self._friend is not None:
            lead = _("If you play {card}, helped by {friend}").format(
                card=pick_name(content, champion, pick),
                friend=self._duel.party.heroes[self._friend].name,
            )
        matchups = self.matchups_of(min(pick, GUARD))
        title = lines(
            [Span(_("You are stunned") if pick == STUNNED else lead, theme.GOLD, True)],
            _warning(*matchups),
            _no_effect_warning(card, matchups) if card else "",
        )
        if reactions := describe_enemy_reactions(self._duel, matchups):
            title = lines(title, [Span(reactions, theme.BAD)])
        if card and self._friend is not None and self._duel.enemy.aura:
            alone = [preview_matchup(self._duel, pick, each) for each in self._theirs.values()]
            if spoiled := describe_spoiled_aura(self._duel, alone, matchups):
                title = lines(title, [Span(spoiled, theme.BAD, True)])
        if card is None:
            passing = _("Let the turn pass.") if pick == STUNNED else describe_guard(content)
            return [lines(title, passing), title, _warning(*matchups)]
        if glances(self._duel, card, self._duel.enemy):
            title = lines(title, [Span(describe_glance(self._duel), theme.BAD, True)])
        shortest = [title, _warning(*matchups)]
        if not in_full:
            chances = paragraph(
                describe_chance(self._duel, theirs, matchup)
                for theirs, matchup in zip(self._theirs.values(), matchups, strict=True)
            )
            return [
                lines(title, chances, self._first_turn_note(card)),
                lines(title, chances),
                *shortest,
            ]
        now = card_now(self._duel, champion, pick, self._duel.enemy)
        card = replace(card, cooldown=now.cooldown)
        rules = describe_duel_card(self._duel, card, now.roll_bonus)
        changes = now_lines(content, card, now)
        return [
            lines(title, rules, changes, terms(content, [card])),
            lines(title, rules, changes),
            lines(title, changes or rules),
            *shortest,
        ]

    def _first_turn_note(self, card: Card) -> Text:
        """Why the card's face differs from the one that the player knows. Once is enough."""
        duel = self._duel
        note = paragraph(
            [describe_clash_limit(duel.content, card), describe_least_cooldown(duel, card)]
        )
        return [Span(note, theme.MUTED)] if note and not duel.past else ""

    def _draw_odds(self, canvas: Canvas, matchup: Matchup, bar: Rect) -> None:
        """The hero's hits from the left and the enemy's from the right. Between, nobody hits."""
        won, lost = (bar.w * float(each.hits) for each in (matchup.hero, matchup.enemy))
        canvas.box(bar, theme.MUTED)
        canvas.box(Rect(bar.x, bar.y, won, bar.h), theme.GOOD)
        canvas.box(Rect(bar.right - lost, bar.y, lost, bar.h), theme.BAD)


def _warning(*matchups: Matchup) -> Text:
    fall = worst_fall(each.fall for each in matchups)
    if fall is None:
        return ""
    words = _("You could die this turn.") if fall == "death" else _("You could take a wound.")
    return [Icon(FALL_ICONS[fall]), " ", Span(words, theme.BAD, True)]


def _no_effect_warning(card: Card, matchups: list[Matchup]) -> Text:
    """A warning if the card cannot harm or stun this enemy."""
    wins = [each.hero for each in matchups if each.hero.wins]
    if wins and not any(each.hits for each in wins):
        return [Span(_("Your card has no effect on this enemy."), theme.BAD, True)]
    if wins and has_stun(card.effects) and not any(each.can_stun for each in wins):
        return [Span(_("It will not stun this turn."), theme.CREAM, True)]
    return ""


def _chance(matchup: Matchup) -> int:
    return percent(*matchup.hero.hits.as_integer_ratio())


def _headline(matchup: Matchup) -> Text:
    chance, arrow = f"{_chance(matchup)}%", _arrow(matchup)
    return [Icon(arrow), chance] if arrow else chance


def _stake(amounts: Range, reaction: str | None, icon: str, colour: theme.Color) -> Text:
    damage = Span(span(*amounts), colour, True)
    return [Icon(icon), " ", damage, *([Icon(reaction)] if reaction else [])]


def _arrow(matchup: Matchup) -> str | None:
    """The green arrow promises a hit, so it needs both the advantage and a certain hit."""
    if matchup.advantage > 0 and matchup.hero.hits == 1:
        return "advantage"
    return "disadvantage" if matchup.advantage < 0 else None


def _colour(matchup: Matchup) -> theme.Color:
    lead = lead_in([matchup])
    return WINNING if lead > CLEAR_LEAD else LOSING if lead < -CLEAR_LEAD else EVEN
