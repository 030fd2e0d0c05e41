"""`Job`, the description of some runs that a worker is sent. It holds no game and no path."""

from msgspec import UNSET, Struct
from msgspec.structs import replace

from koax.bots import Bot, Hands, make_bot
from koax.content import Mod, load_content
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.messages import Reason
from koax.core.new_game import first_state
from koax.core.rules.cards import DECK_SIZE
from koax.core.setup import HERO_ID_LISTS, HERO_NUMBERS, HeroSetup, Setup
from koax.core.setup_checks import check_ids, check_range
from koax.lab.head_start import head_start


class Job(Struct, frozen=True, kw_only=True):
    seed: str = "koax"
    bot: str = "greedy"
    """A name, or `module:Class`."""
    hands: Hands | None = None
    """None for those that the bot usually has."""
    fight: str | None = None
    map: str | None = None
    """Where the journey begins, or where the fight is met: see `head_start`."""
    event: str | None = None
    flags: tuple[str, ...] = ()
    fresh: bool = False
    """Whether the party has gained nothing on its way to the map."""
    menace: int | None = None
    """None for that of the map, or else for no danger."""
    heroes: tuple[str | HeroSetup, ...] = ()
    """Classes or whole heroes, or none for the usual party."""
    cards: tuple[str, ...] = ()
    """They take the last places of the first hero's deck."""
    oaths: tuple[str, ...] = ()
    difficulty: str | None = None
    """None for the standard one."""
    boons: tuple[str, ...] = ()
    relics: tuple[str, ...] = ()
    coins: int | None = None
    """None for the usual purse."""
    max_wipes: int = 1
    mods: tuple[Mod, ...] = ()

    @property
    def content(self) -> Content:
        return load_content(self.mods)

    def seed_of(self, number: int) -> str:
        """The first run has the job's own seed, so that any run can be played again by itself."""
        return f"{self.seed}/{number}" if number else self.seed

    def setup(self, number: int) -> Setup:
        heroes = [HeroSetup(each) if isinstance(each, str) else each for each in self.heroes]
        setup = Setup(
            self.seed_of(number),
            tuple(heroes) or None,
            self.fight,
            oaths=self.oaths,
            difficulty=UNSET if self.difficulty is None else self.difficulty,
            boons=self.boons or UNSET,
            relics=self.relics or UNSET,
            coins=UNSET if self.coins is None else self.coins,
            event=UNSET if self.event is None else self.event,
            flags=self.flags or UNSET,
        )
        if (map_id := self._first_map()) is not None:
            setup = head_start(self.content, setup, map_id, fresh=self.fresh)
        if self.menace is not None:
            setup = replace(setup, menace=self.menace)
        return _with_cards(self.content, setup, self.cards) if self.cards else setup

    def _first_map(self) -> str | None:
        event = self.content.events.get(self.event) if self.event else None
        return next(iter(event.maps), None) if event and self.map is None else self.map

    def start(self, number: int) -> Game:
        return Game.start(self.content, self.setup(number))

    def make_bot(self, seed: str) -> Bot:
        return make_bot(self.bot, seed, self.hands)


def _with_cards(content: Content, setup: Setup, cards: tuple[str, ...]) -> Setup:
    check_ids("card", cards, content.card_forms, Reason.NO_SUCH_CARD)
    check_range("the number of cards", len(cards), 1, DECK_SIZE)
    party, forms = first_state(content, setup).party, content.card_forms
    first, *others = setup.heroes or [HeroSetup(hero.hero_class) for hero in party.heroes]
    # A card that is in the deck already makes way first, so that it is not there twice.
    given = {forms[card].base_id for card in cards}
    own = sorted(party.heroes[0].deck, key=lambda card: forms[card].base_id in given)
    deck = (*own[: DECK_SIZE - len(cards)], *cards)
    return replace(setup, heroes=(replace(first, deck=deck), *others))


def hero_text(hero: str | HeroSetup) -> str:
    """As `--hero` spells it."""
    if isinstance(hero, str):
        return hero
    values = ((key, getattr(hero, key)) for key in (*HERO_ID_LISTS, *HERO_NUMBERS))
    pairs = (
        f"{key}={','.join(value) if key in HERO_ID_LISTS else value}"
        for key, value in values
        if value is not UNSET
    )
    return " ".join([hero.hero_class, *pairs])
