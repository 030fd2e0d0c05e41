"""The options that say who plays and where, which the window and the lab's commands share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

import typer
from msgspec import ValidationError, convert
from msgspec.structs import replace

from koax.cli.common import with_mod_hint
from koax.content.checks.notes import note_on_held_stacks
from koax.core.messages import Rejected
from koax.core.setup import HERO_ID_LISTS, HERO_NUMBERS, HeroSetup
from koax.core.setup_checks import SetupError, UnknownId, unknown_name

if TYPE_CHECKING:
    from koax.lab.job import Job

HERO_KEYS = (*HERO_ID_LISTS, *HERO_NUMBERS)


def situation_option(*names: str, **settings: Any) -> Any:
    """An option that `--help` lists with the others of its kind."""
    return typer.Option(*names, rich_help_panel="Who plays, and where", **settings)


Heroes = Annotated[
    list[str] | None,
    situation_option(
        "--hero",
        metavar="TEXT",
        help='A class, or a whole hero: "frog deck=A,B,C,D skills=A,B equipment=A mana_dice=A '
        'health=N wounds=N xp=N". Can be repeated.',
    ),
]
Oaths = Annotated[
    list[str] | None, situation_option("--oath", metavar="ID", help="An oath. Can be repeated.")
]
Difficulty = Annotated[
    str | None,
    situation_option(
        metavar="ID", help="gentle, standard, or hard_1 to hard_10.", show_default="standard"
    ),
]


@dataclass(frozen=True, kw_only=True)
class Situation:
    fight: Annotated[
        str | None,
        situation_option(
            metavar="ID", help="One fight: an encounter's id, or duel, skirmish or hunt."
        ),
    ] = None
    map_id: Annotated[
        str | None,
        situation_option(
            "--map",
            metavar="ID",
            help="Start on this map, with a party that a bot has brought so far. With --fight, "
            "meet that fight as a journey would there.",
        ),
    ] = None
    fresh: Annotated[
        bool, situation_option("--fresh", help="The party has gained nothing on its way there.")
    ] = False
    menace: Annotated[
        int | None, situation_option(min=0, max=1000, help="Steps of danger, for a single fight.")
    ] = None
    heroes: Heroes = None
    cards: Annotated[
        list[str] | None,
        situation_option(
            "--card", metavar="ID", help="A card for the first hero's deck. Can be repeated."
        ),
    ] = None
    relics: Annotated[
        list[str] | None,
        situation_option(
            "--relic", metavar="ID", help="A relic that the party holds. Can be repeated."
        ),
    ] = None
    coins: Annotated[int | None, situation_option(min=0, help="The party's purse.")] = None
    boons: Annotated[
        list[str] | None,
        situation_option(
            "--boon",
            metavar="ID",
            help="A status that every hero has in a single fight. Can be repeated.",
        ),
    ] = None
    oaths: Oaths = None
    difficulty: Difficulty = None

    def applied_to(self, job: Job) -> Job:
        """The options that were given override the job's own."""
        given: dict[str, Any] = {
            "fight": self.fight,
            "map": self.map_id,
            "fresh": self.fresh,
            "menace": self.menace,
            "heroes": tuple(map(parse_hero, self.heroes or ())),
            "cards": tuple(self.cards or ()),
            "relics": tuple(self.relics or ()),
            "coins": self.coins,
            "boons": tuple(self.boons or ()),
            "oaths": tuple(self.oaths or ()),
            "difficulty": self.difficulty,
        }
        return replace(job, **{name: e for name, e in given.items() if e not in (None, ())})


def check_situation(job: Job) -> None:
    """Stop at whatever is wrong with it, before a window or a worker meets it."""
    from koax.text.refusals import refusal

    if job.menace and job.fight is None:
        raise typer.BadParameter("it goes with --fight", param_hint="--menace")
    if job.fresh and job.map is None and job.event is None:
        raise typer.BadParameter("it goes with --map", param_hint="--fresh")
    try:
        job.start(0)
    except UnknownId as error:
        raise typer.BadParameter(with_mod_hint(str(error), job.mods)) from None
    except SetupError as error:
        raise typer.BadParameter(str(error)) from None
    except Rejected as error:
        raise typer.BadParameter(refusal(error.reason)) from None
    for boon in job.boons:
        if job.content.statuses[boon].max_stacks > 1:
            typer.echo(f"Note on --boon: {note_on_held_stacks(boon)}.", err=True)


def note_on_boss(job: Job) -> str | None:
    """A boss that is fought by itself is far from the fight that ends its map."""
    if job.map or job.menace is not None:
        return None
    for each in job.content.crossing:
        if any(job.fight in fights for fights in each.bosses.values()):
            return f"This is at no danger. Add --map {each.id} to meet it as a journey does."
    return None


def parse_hero(text: str) -> HeroSetup:
    """A class, and then any `key=value` pairs: `frog skills=hoard,sniper health=20`."""
    hero_class, *pairs = text.split() or [""]
    values: dict[str, object] = {"hero_class": hero_class}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise _bad_hero(f"{pair!r} is not key=value. Join ids with commas and no spaces")
        if key not in HERO_KEYS:
            raise _bad_hero(unknown_name("key", key, HERO_KEYS))
        if key in values:
            raise _bad_hero(f"{key} is given twice")
        values[key] = [*filter(None, value.split(","))] if key in HERO_ID_LISTS else value
    try:
        return convert(values, HeroSetup, strict=False)
    except ValidationError:
        raise _bad_hero(f"{', '.join(HERO_NUMBERS)} are whole numbers: {text!r}") from None


def _bad_hero(message: str) -> typer.BadParameter:
    return typer.BadParameter(message, param_hint="--hero")
