from contextlib import contextmanager

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import koax
from koax.core.dice import Dice
from koax.core.party.levels import confirm_levels, draw_skill_offer
from koax.core.party.names import name_key

CONTENT = koax.new_party().content
NAMES = st.sampled_from(["Ana", " ana", "Bo", "Çé", "C\u0327e\u0301", ""])
HEROES = st.integers(0, 2)
PLACES = st.integers(-1, 5)
RANKS = [(43, "red"), (19, "orange"), (7, "yellow"), (0, "blue")]


class PartyMachine(RuleBasedStateMachine):
    @initialize()
    def start(self):
        self.party = koax.new_party()
        self.party.add("First")
        self.history, self.rank = self.party.history, self.party.rank

    @contextmanager
    def attempt(self):
        before = self.party.copy()
        try:
            yield self.party
        except koax.Rejected:
            assert self.party == before

    @rule(name=NAMES, hero_class=st.sampled_from(list(CONTENT.classes)))
    def add(self, name, hero_class):
        with self.attempt() as party:
            party.add(name, hero_class)

    @rule(hero=HEROES, name=NAMES)
    def rename(self, hero, name):
        with self.attempt() as party:
            party.rename(hero, name)

    @rule(
        hero=HEROES,
        pieces=st.lists(st.sampled_from(list(CONTENT.equipment)), min_size=2, max_size=7),
    )
    def give(self, hero, pieces):
        for piece in pieces:
            with self.attempt() as party:
                party.give(hero, piece)

    @rule(hero=HEROES, place=PLACES, to=HEROES)
    def hand_over(self, hero, place, to):
        with self.attempt() as party:
            party.hand_over(hero, place, to)

    @rule(hero=HEROES, first=PLACES, second=PLACES)
    def rearrange(self, hero, first, second):
        with self.attempt() as party:
            party.rearrange(hero, first, second)

    @rule(hero=HEROES)
    def wound(self, hero):
        with self.attempt() as party:
            party.wound(hero)

    @rule(hero=HEROES, xp=st.integers(1, 45))
    def earn(self, hero, xp):
        with self.attempt() as party:
            party.gain_xp([(party.living_hero(hero), xp)])

    @rule(hero=HEROES, pick=st.integers(0, 5))
    def choose_skill(self, hero, pick):
        with self.attempt() as party:
            party.choose_skill(hero, party.hero(hero).definition.trunk[pick])

    @rule(seed=st.integers(0, 99))
    def visit_charon(self, seed):
        with self.attempt() as party:
            party.revive_fallen()
        for hero in self.party.living:
            with self.attempt():
                confirm_levels(CONTENT, hero)
            draw_skill_offer(CONTENT, hero, Dice(seed))
            while hero.threads:
                self.party.learn_offered_skill(hero.id, hero.threads[0])
                draw_skill_offer(CONTENT, hero, Dice(seed))
        self.party.save_living()

    @invariant()
    def nobody_is_over_the_limit(self):
        for hero in self.party.heroes:
            assert len(hero.equipment) <= hero.capacity
            assert len(hero.in_hand) == min(2, len(hero.equipment))

    @invariant()
    def no_skill_is_had_twice_or_without_its_prerequisites(self):
        for hero in self.party.heroes:
            assert len(set(hero.skills)) == len(hero.skills)
            fate = [
                CONTENT.skills[each] for each in hero.skills if each not in hero.definition.trunk
            ]
            assert all(
                set(each.needs) <= set(hero.skills) and each.level <= hero.level for each in fate
            )
            assert len(fate) + hero.points == hero.level - 1

    @invariant()
    def names_are_unique(self):
        assert len({name_key(hero.name) for hero in self.party.heroes}) == len(self.party.heroes)

    @invariant()
    def the_rank_is_right(self):
        living = self.party.living
        assert self.party.ended == (not living)
        if living:
            self.rank = next(rank for xp, rank in RANKS if max(hero.xp for hero in living) >= xp)
        assert self.party.rank == self.rank

    @invariant()
    def history_is_never_rewritten(self):
        assert self.party.history[: len(self.history)] == self.history
        self.history = self.party.history


TestParty = PartyMachine.TestCase
TestParty.settings = settings(
    max_examples=40, stateful_step_count=30, derandomize=True, deadline=None, database=None
)
