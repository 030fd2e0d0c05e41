"""Measures a party by a short, fixed fight against dummies.

It names no effect, trigger or condition: it plays every card twice, hits every hero four times, and
counts the health that changes hands. Every party meets the same script and the same dice, so a
difference between two results comes from the difference between the parties.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, cast

from msgspec import Struct
from msgspec.structs import replace

from koax.bots.card_trials import Condition, conditions_of, left_by, payoff
from koax.bots.dummy_battle import (
    ARMOURED_DUMMY,
    CLASH_LEAD,
    DUMMY,
    DUMMY_ATTACK,
    SMALL_DUMMY,
    STRONG_SLOT,
    USUAL_HIT,
    WEAK_SLOT,
    DummyBattle,
)
from koax.core.duel.clash import clash
from koax.core.duel.messages import GUARD
from koax.core.game import STATE_ENCODER
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.teams import Team, swap_in
from koax.core.party.content import PartyContent
from koax.core.party.hero import Hero
from koax.core.party.party import Party
from koax.core.rules.attacks import land, play_card
from koax.core.rules.cards import DECK_SIZE, Attack, without_upgrades
from koax.core.rules.cause import Cause
from koax.core.rules.events import Damaged, Healed
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.health import lose_health
from koax.core.rules.modifiers import current_stat
from koax.core.rules.statuses import leave_aura, recover
from koax.core.rules.triggers import run_queue
from koax.core.rules.units import CELL, TURN

ROUNDS = 4
PLAYS = 2
"""Of each card: in a clash, with a reaction if the deck has one; and on a badly hurt dummy."""
HERO_HEALTH = (75, 75, 45, 29)
DUMMY_HEALTH = (100, 100, 24, 24)
"""Percentages for each round, so that what depends on health holds for part of the time."""
LAST_HITS = (USUAL_HIT - 3, USUAL_HIT + 3)
UNGUARDED_DAMAGE = 2 * USUAL_HIT + sum(LAST_HITS) - USUAL_HIT // 2
"""What a hero with no defence at all loses."""
STARTING_MANA = 3
LONGEST_WAIT = 8
"""Turns. A card that sits out longer is played only once."""
MOST_FALLS = 8
GROWTH_STEP, GROWTH_AHEAD = 4, 5
"""A card's growth goes in steps, so that results last, and counts with what it will yet gain."""
WALK = 2 * CELL
FED_PLAYS = 3
"""How many of an ally's cards find what a hero has left on the dummy."""


class CardResult(Struct):
    roll: int = 0
    """What it showed in its clash."""
    plays: int = 0
    damage: int = 0
    """To its target, over all its plays, with whatever they set off."""
    clash_damage: int = 0
    """The part of that which came from its first play."""
    wait: float = 0
    """The turns from one play until it could be played again."""


class HeroResult(Struct, eq=False):
    """Results are cached and shared, so they must not be changed."""

    build: Hero
    cards: list[CardResult]
    weapon_damage: int = 0
    """Of one strike."""
    other_damage: int = 0
    """To the dummy that is being fought, outside the hero's own attacks."""
    crowd_damage: int = 0
    """To a bystander, and from what happens only in a Skirmish or a Hunt."""
    health_lost: int = 0
    healed: int = 0
    shield_left: int = 0
    mana_gained: int = 0
    left_on_dummy: tuple[Condition, ...] = ()
    """The statuses that the dummy bore after any of the hero's turns."""
    borne: tuple[Condition, ...] = ()
    """Those that the hero bore."""
    partner_gain: int = 0
    """What the hero added to one usual hit of a partner."""
    partner_saved: int = 0
    """What the hero took off two usual hits on a partner."""
    lives: int = 0
    """The health that it takes to kill the hero from unhurt, with every wound and rescue."""

    @property
    def damage(self) -> int:
        cards = sum(card.damage for card in self.cards)
        return cards + self.weapon_damage + self.other_damage + self.crowd_damage


class SparringResult(NamedTuple):
    heroes: dict[int, HeroResult]
    """The living ones, by id."""
    loot: int
    """Coins beyond what a victory usually pays."""
    team_damage: int = 0
    """What heroes who sparred apart are estimated to add to each other's damage."""

    @property
    def damage(self) -> int:
        return sum(hero.damage for hero in self.heroes.values()) + self.team_damage

    @property
    def health_kept(self) -> int:
        """Compared with heroes who have no defence, shield or healing."""
        heroes = self.heroes.values()
        return sum(UNGUARDED_DAMAGE - each.health_lost + each.healed for each in heroes)


def spar(party: Party) -> SparringResult:
    """How the party's builds do together, whatever its present health. The party is not changed."""
    return _spar_with(party, [_build_of(hero, hero.id) for hero in party.heroes])


def spar_apart(party: Party) -> SparringResult:
    """A quicker estimate, for trying many small changes: only a changed hero spars again.

    Each hero fights beside a plain partner. What it leaves on the dummy is then tried with the
    cards and powers of each ally.
    """
    content, living, results, loot, fed = party.content, party.living, {}, 0, 0
    for hero in living:
        alone = _spar_alone(party, hero)
        results[hero.id], loot = alone.heroes[0], loot + alone.loot
        for condition in alone.heroes[0].left_on_dummy:
            allies = (ally for ally in living if ally is not hero)
            fed += sum(payoff(content, ally.sheet.ids, ally.deck, condition) for ally in allies)
        fed += alone.heroes[0].partner_gain * (len(living) - 1)
    return SparringResult(results, loot, FED_PLAYS * fed)


def result_of(party: Party, hero: Hero) -> HeroResult:
    """How one hero does beside a plain partner."""
    return _spar_alone(party, hero).heroes[0]


def _spar_alone(party: Party, hero: Hero) -> SparringResult:
    return _spar_with(party, [_build_of(hero, 0)])


def _spar_with(party: Party, heroes: list[Hero]) -> SparringResult:
    builds = Party((), heroes, party.hero_oaths, party.enemy_oaths, relics=party.relics)
    return _spar(_Builds(party.content, STATE_ENCODER.encode(builds), builds))


def _build_of(hero: Hero, hero_id: int) -> Hero:
    """The hero without what changes often and plays no part, so that results can be reused."""
    cards = sorted({without_upgrades(card) for card in hero.deck})
    grown = dict(hero.growth)
    return replace(
        hero,
        growth=tuple(
            [(c, grown.get(c, 0) // GROWTH_STEP * GROWTH_STEP + GROWTH_AHEAD) for c in cards]
        ),
        owner=0,
        recruited=False,
        id=hero_id,
        name="",
        health=hero.max_health,
        equipment=hero.in_hand,
        spare_cards=(),
        wounds=0,
        xp=0,
        level=1,
        level_announced=1,
        points=0,
        rank_steps=(),
        threads=(),
    )


@dataclass(frozen=True, slots=True)
class _Builds:
    """A party as the key of a cache."""

    content: PartyContent
    encoded: bytes
    party: Party = field(compare=False)


@lru_cache(maxsize=1024)
def _spar(builds: _Builds) -> SparringResult:
    return _Sparring(builds.party.bind(builds.content)).run()


class _Sparring:
    def __init__(self, party: Party) -> None:
        self.content = party.content
        self.battle = battle = DummyBattle.of(party)
        self.heroes = [battle.add_hero(hero.id) for hero in party.living]
        self.results = [
            HeroResult(replace(hero), [CardResult() for _ in hero.deck]) for hero in party.living
        ]
        self.dummy, self.bystander = battle.add_dummy(DUMMY), battle.add_dummy(SMALL_DUMMY)
        self.partner = None
        if len(party.heroes) == 1:
            self.partner = battle.add_dummy(DUMMY)
            self.partner.side, self.partner.health = Side.HEROES, self.partner.health // 2

    def run(self) -> SparringResult:
        battle = self.battle
        for hero in self.heroes:
            battle.fire_enter_triggers(hero)
        self._count_events()
        for number in range(ROUNDS):
            battle.count_as("duel" if number < ROUNDS // PLAYS else "skirmish")
            if number == ROUNDS // PLAYS:
                self._armour_dummy()
            for hero in self.heroes:
                self._take_turn(hero, number)
            battle.advance(TURN)
            self._count_events()
        for hero in self.heroes:
            self.results[hero.id].shield_left = hero.shield
        battle.finish()
        self._count_events()
        for hero in self.heroes:
            self._count_lives(hero)
        return SparringResult(
            {each.build.id: each for each in self.results}, battle.loot - battle.tuning.fight.coins
        )

    def _take_turn(self, hero: Fighter, number: int) -> None:
        battle, result = self.battle, self.results[hero.id]
        if not hero.alive:
            return
        hero.mana = STARTING_MANA
        battle.set_health_percent(hero, HERO_HEALTH[number])
        self._set_wounds(hero, int(number == ROUNDS - 1))
        hero.moved = WALK if battle.kind == "skirmish" else 0
        per_round = DECK_SIZE * PLAYS // ROUNDS
        for play in range(number * per_round, (number + 1) * per_round):
            self._ready_dummy(DUMMY_HEALTH[number])
            slot = _play_order(self.content, hero.cards)[play % DECK_SIZE]
            if play < DECK_SIZE:
                self._play_in_clash(hero, slot)
            else:
                self._play_again(hero, slot)
        if number == ROUNDS // PLAYS:
            self._fight_crowd(hero)
        result.left_on_dummy = _with_statuses_of(self.dummy, result.left_on_dummy)
        result.borne = _with_statuses_of(hero, result.borne)
        self._set_wounds(hero, 0)
        if self.partner and number % 2 == 0:
            result.partner_saved += USUAL_HIT - self._hit_partner(self.partner)
        self._hit_back(hero, number)
        result.mana_gained += hero.mana - STARTING_MANA

    def _set_wounds(self, hero: Fighter, wounds: int) -> None:
        self.battle.party.heroes[self.results[hero.id].build.id].wounds = wounds

    def _ready_dummy(self, health_percent: int) -> None:
        """Auras are set by the script, or the order of a deck would decide its reactions."""
        if not self.dummy.alive:
            self.dummy = self.battle.add_dummy(self.dummy.sheet.ids[0])
        self.battle.set_health_percent(self.dummy, health_percent)
        self.dummy.aura, self.dummy.poised = None, False

    def _armour_dummy(self) -> None:
        """It keeps its statuses."""
        self.dummy.sheet = self.battle.content.sheet((ARMOURED_DUMMY,))
        self.battle.update_stats(self.dummy)

    def _play_in_clash(self, hero: Fighter, slot: int) -> None:
        battle, card = self.battle, self.results[hero.id].cards[slot]
        if aura := _best_auras(battle.content, hero.cards)[slot]:
            leave_aura(battle, self.dummy, aura)
        card.roll = clash(battle, hero, slot, self.dummy, WEAK_SLOT).hero_roll
        card.plays, card.damage = 1, self._count_events(attacker=hero)
        card.clash_damage, card.wait = card.damage, -battle.tick / TURN

    def _play_again(self, hero: Fighter, slot: int) -> None:
        battle, card = self.battle, self.results[hero.id].cards[slot]
        card.wait = min(LONGEST_WAIT, card.wait + hero.ready_at[slot] / TURN)
        if card.wait < LONGEST_WAIT:
            played = battle.content.card_forms[hero.cards[slot]]
            roll = play_card(battle, hero, slot, played)
            land(battle, hero, played, played.id, (self.dummy,), roll, slot)
            card.plays += 1
            card.damage += self._count_events(attacker=hero)

    def _fight_crowd(self, hero: Fighter) -> None:
        """Strike with the weapon, be swapped in, roll the mana dice, and fell the bystander."""
        battle, result = self.battle, self.results[hero.id]
        build = result.build
        weapon = best_weapon(battle.content, build)
        self._ready_dummy(100)
        land(battle, hero, weapon, "", (self.dummy,), weapon.roll(battle.dice))
        result.weapon_damage = self._count_events(attacker=hero)

        if self.partner:
            hit = Cause(self.partner, self.dummy, "", attack=DUMMY_ATTACK)
            damage = current_stat(battle, hit, "damage", CLASH_LEAD + USUAL_HIT)
            result.partner_gain = damage - USUAL_HIT
            land(battle, self.partner, DUMMY_ATTACK, "", (self.dummy,), CLASH_LEAD + USUAL_HIT)
        battle.count_as("hunt")
        swap_in(cast("Hunt", battle), Team(0, (hero.id,), hero.id), hero, forced=False)
        battle.count_as("skirmish")
        for die in build.mana_dice:
            faces = [face for face in battle.content.mana_dice[die].faces if face.effects]
            battle.queue += [(face.effects, Cause(hero, None, die)) for face in faces[:1]]
        run_queue(battle)
        if self.bystander.alive:
            self.bystander.health = 1
            lose_health(battle, self.bystander, 1, source=hero, origin="")
            run_queue(battle)
        self.bystander = battle.add_dummy(SMALL_DUMMY)
        result.crowd_damage += self._count_events(attacker=hero)

    def _hit_partner(self, partner: Fighter) -> int:
        """The health that it loses. What weakens a foe or shields allies protects everyone."""
        before = partner.health
        if not self.dummy.stunned_until:
            land(self.battle, self.dummy, DUMMY_ATTACK, "", (partner,), CLASH_LEAD + USUAL_HIT)
        return before - partner.health

    def _hit_back(self, hero: Fighter, number: int) -> None:
        """On the hero's Guard, then in a clash that the hero loses, and then twice unopposed."""
        battle, dummy = self.battle, self.dummy
        if dummy.stunned_until or not dummy.alive:
            recover(battle, dummy)
            return
        battle.set_health(hero, max(hero.health, LAST_HITS[1] + 5))
        if number == 0:
            clash(battle, hero, GUARD, dummy, STRONG_SLOT)
        elif number == 1:
            ready_at = hero.ready_at
            clash(battle, hero, _play_order(self.content, hero.cards)[-1], dummy, STRONG_SLOT)
            hero.ready_at = ready_at
        else:
            land(battle, dummy, DUMMY_ATTACK, "", (hero,), CLASH_LEAD + LAST_HITS[number % 2])
        hero.poised = False
        self._count_events()

    def _count_lives(self, hero: Fighter) -> None:
        battle, result = self.battle, self.results[hero.id]
        sheet = hero.sheet
        if hero.alive and "fall" not in sheet.triggers and "wound" not in sheet.triggers:
            result.lives = usual_lives(result.build)
            return
        self._set_wounds(hero, 0)
        battle.set_health_percent(hero, 100)
        for _ in range(MOST_FALLS):
            if hero.alive:
                result.lives += hero.health
                lose_health(battle, hero, hero.health, source=self.dummy, origin="")
                run_queue(battle)

    def _count_events(self, attacker: Fighter | None = None) -> int:
        """Add what has happened to the results, but return the attacker's damage to the dummy."""
        dealt, results, heroes = 0, self.results, len(self.heroes)
        for event in self.battle.events:
            if type(event) is Damaged:
                source = event.source
                if event.target < heroes:
                    results[event.target].health_lost += event.amount
                elif source is None or source >= heroes:
                    continue
                elif event.target != self.dummy.id:
                    results[source].crowd_damage += event.amount
                elif attacker and source == attacker.id:
                    dealt += event.amount
                else:
                    results[source].other_damage += event.amount
            elif type(event) is Healed and event.target < heroes:
                results[event.target].healed += event.amount
            elif type(event) is Healed and self.partner and event.target == self.partner.id:
                results[0].healed += event.amount
        self.battle.events.clear()
        return dealt


def _with_statuses_of(fighter: Fighter, seen: tuple[Condition, ...]) -> tuple[Condition, ...]:
    """Each status that was seen before or is borne now, at its most stacks."""
    if not fighter.statuses:
        return seen
    most: dict[str, tuple[int, Condition]] = {}
    for each in (*seen, *conditions_of(fighter)):
        if each.status and each.status.stacks > most.get(each.status.status, (0,))[0]:
            most[each.status.status] = each.status.stacks, each
    return tuple([condition for _, condition in most.values()])


def usual_lives(hero: Hero) -> int:
    """The health that it takes to kill an unhurt hero whom nothing rescues."""
    return hero.max_health + (hero.sheet.wound_limit - 1) * (hero.max_health // 2)


def best_weapon(content: PartyContent, hero: Hero) -> Attack:
    weapons = [weapon for piece in hero.in_hand if (weapon := content.equipment[piece].weapon)]
    return max(weapons, key=lambda each: each.twice_mean_roll, default=content.tuning.empty_hands)


@lru_cache(maxsize=256)
def _play_order(content: PartyContent, deck: tuple[str, ...]) -> list[int]:
    """The slots, with the cards that leave something behind first, as a player would have them."""
    return sorted(range(len(deck)), key=lambda slot: (not left_by(content, deck[slot]), deck[slot]))


@lru_cache(maxsize=256)
def _best_auras(content: PartyContent, deck: tuple[str, ...]) -> list[str | None]:
    """For each card, the aura of another card in the deck with which it reacts most."""
    elements = [content.card_forms[card].element for card in deck]

    def best(hit: str) -> str | None:
        known = (content.reaction_of.get((aura, hit)) for aura in sorted(elements))
        found = max(filter(None, known), key=lambda each: each.damage_percent, default=None)
        return found.aura if found else None

    return [best(element) for element in elements]
