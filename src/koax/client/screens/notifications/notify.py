"""Shows a scene for major party events and a toast for minor ones."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from koax.client.screens.common.scenery import scenery_of_map
from koax.client.screens.common.session import Session
from koax.client.screens.notifications.scenes import (
    CelebrationScene,
    DeathScene,
    NotificationScene,
    PermanentDeathScene,
    RestartScene,
    RevivalScene,
)
from koax.client.views.hero_stats import count_points
from koax.client.views.short_text import shortened
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.journey.events import (
    HeroesSaved,
    ItemsChanged,
    LevelEarned,
    LevelGained,
    MapRestarted,
    PrizeWon,
    SkillKept,
)
from koax.core.messages import Event
from koax.core.party import history
from koax.core.party.hero import Hero
from koax.core.party.ranks import RANK_THRESHOLDS
from koax.text.grammar import listed, paragraph
from koax.text.history import describe_entry
from koax.text.map_events import describe_fare, describe_prize
from koax.text.names import name_of, rank_name
from koax.text.powers import describe_power
from koax.text.translation import _, ngettext

NAME_SHOWN = 16


class Notification(NamedTuple):
    scene: type[NotificationScene]
    title: str
    words: str
    heroes: Sequence[Hero]


def notify(session: Session, events: Sequence[Event]) -> None:
    app, game = session.app, session.game
    events = _since_last_wipe(events)
    for icon, words in _toasts(game, events):
        app.toast(words, icon=icon)
    for notification in reversed(list(_notifications(game, events))):
        if session.watching:  # A spectator gets a toast, so that a replay does not stop.
            app.toast(notification.title)
            continue
        scene = notification.scene(app, notification.title, notification.words, notification.heroes)
        if isinstance(scene, RestartScene) and game.journey:
            scene.background = f"{scenery_of_map(game.journey.map_definition)}_1"
        app.push(scene)


def _since_last_wipe(events: Sequence[Event]) -> Sequence[Event]:
    """Drop the events up to the last wipe, which has its own screen."""
    ends = [index for index, event in enumerate(events) if isinstance(event, history.PartyEnded)]
    return events[ends[-1] + 1 :] if ends else events


def _names(heroes: Sequence[Hero]) -> str:
    return listed(shortened(hero.name, NAME_SHOWN) for hero in heroes)


def _toasts(game: Game, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    heroes, content = game.party.heroes, game.content
    # A discard followed by `ItemsChanged` was the player's own drop, and needs no toast.
    discards = [
        describe_entry(content, event)
        for event, after in zip(events, [*events[1:], None], strict=False)
        if isinstance(event, history.EquipmentDiscarded) and not isinstance(after, ItemsChanged)
    ]
    if discards:
        yield "wound", paragraph(discards)
    earned = dict.fromkeys(event.hero for event in events if isinstance(event, LevelEarned))
    if earned:
        words = _("A level is waiting at Charon for {heroes}.")
        yield "level", words.format(heroes=_names([heroes[hero] for hero in earned]))
    promoted = any(isinstance(event, history.HeroRankChanged) for event in events)
    restarted = any(isinstance(event, MapRestarted) for event in events)
    for event in events:
        match event:
            case history.PartyRankChanged() if restarted:
                pass  # It only goes back to what it was, which would read as a promotion.
            case LevelGained(hero, level) if points := heroes[hero].points:
                words = _("{hero} is now level {level}, with {points} to spend.")
                name = heroes[hero].name
                yield "point", words.format(hero=name, level=level, points=count_points(points))
            case history.SkillUnlocked() | history.PartyRankChanged() if not promoted:
                yield "experience", describe_entry(content, event)
            case HeroesSaved():
                yield "save", _("Charon will remember the living as they are now.")
            case PrizeWon(prize):
                won, name = content.prizes[prize], name_of(content, "prizes", prize)
                yield won.icon, f"{name}: {describe_prize(content, won)}"
            case SkillKept():
                yield "kept", _kept(content, event)


def _kept(content: Content, event: SkillKept) -> str:
    return _("{skill} is kept for good, for every {hero_class}.").format(
        skill=name_of(content, "skills", event.skill),
        hero_class=name_of(content, "classes", event.hero_class),
    )


def _notifications(game: Game, events: Sequence[Event]) -> Iterator[Notification]:
    heroes, content = game.party.heroes, game.content
    deaths = [event for event in events if isinstance(event, history.HeroDied)]
    if fallen := [heroes[event.hero] for event in deaths if event.will_return]:
        yield _death(fallen)
    if lost := [heroes[event.hero] for event in deaths if not event.will_return]:
        yield _permanent_death(lost)
    if returned := [heroes[each.hero] for each in events if isinstance(each, history.HeroRevived)]:
        yield _revival(content, returned)
    ranked = dict.fromkeys(e.hero for e in events if isinstance(e, history.HeroRankChanged))
    if promoted := [heroes[hero] for hero in ranked if heroes[hero].alive]:
        yield _promotion(content, promoted, events)
    party_started = any(isinstance(event, history.PartyStarted) for event in events)
    for event in events:
        if isinstance(event, MapRestarted):
            yield _restart(game, event)
        elif isinstance(event, history.HeroAdded) and not party_started:
            warning = _("Until the party has left a Charon point, a recruit cannot be revived.")
            words = paragraph([describe_entry(content, event), warning])
            yield Notification(CelebrationScene, _("A new companion"), words, [heroes[event.hero]])


def _death(heroes: Sequence[Hero]) -> Notification:
    title = ngettext(
        "{heroes} has gone back to Charon", "{heroes} have gone back to Charon", len(heroes)
    )
    words = _(
        "He ferries the dead to the next Charon point, as they were when they last left him. "
        "The experience, skills, cards and finds gained since then are lost."
    )
    return Notification(DeathScene, title.format(heroes=_names(heroes)), words, heroes)


def _permanent_death(heroes: Sequence[Hero]) -> Notification:
    title = ngettext("{heroes} is lost", "{heroes} are lost", len(heroes))
    words = _(
        "Charon can bring back only those who have left one of his jetties. "
        "He looks through his book twice, and shakes his head."
    )
    return Notification(PermanentDeathScene, title.format(heroes=_names(heroes)), words, heroes)


def _revival(content: Content, heroes: Sequence[Hero]) -> Notification:
    title = ngettext("{heroes} returns", "{heroes} return", len(heroes))
    words = _(
        "“One way only, I tell them. Nobody listens.”\n"
        "The dead step ashore at full health, just as Charon last saw them."
    )
    words = paragraph([words, describe_fare(content)])
    return Notification(RevivalScene, title.format(heroes=_names(heroes)), words, heroes)


def _promotion(content: Content, heroes: Sequence[Hero], events: Sequence[Event]) -> Notification:
    sentences = []
    for rank in dict.fromkeys(hero.rank for hero in heroes):
        peers = [hero for hero in heroes if hero.rank == rank]
        words = ngettext(
            "{heroes} has reached the {rank} rank.",
            "{heroes} have reached the {rank} rank.",
            len(peers),
        )
        sentences.append(words.format(heroes=_names(peers), rank=rank_name(rank)))
    changes = [event for event in events if isinstance(event, history.PartyRankChanged)]
    sentences += [describe_entry(content, event) for event in changes[-1:]]
    words = "\n".join([paragraph(sentences), *_gains(content, heroes, events), _whats_next(heroes)])
    return Notification(CelebrationScene, _("A new rank"), words, heroes)


def _whats_next(heroes: Sequence[Hero]) -> str:
    choosers = [hero for hero in heroes if hero.skill_choices]
    choice = (
        _("A skill of that rank awaits {heroes}.").format(heroes=_names(choosers))
        if choosers
        else ""
    )
    most = max(hero.xp for hero in heroes)
    words = _("Kills and victories give experience: the {rank} rank comes at {xp}.")
    ahead = [words.format(rank=rank_name(rank), xp=xp) for xp, rank in RANK_THRESHOLDS if xp > most]
    return paragraph([choice, *ahead[:1]])


def _gains(content: Content, heroes: Sequence[Hero], events: Sequence[Event]) -> Iterator[str]:
    """One line for each skill that came with a rank: who has it, and what it does."""
    unlocked = [event for event in events if isinstance(event, history.SkillUnlocked)]
    for skill in dict.fromkeys(event.skill for event in unlocked):
        ids = {event.hero for event in unlocked if event.skill == skill}
        if learners := [hero for hero in heroes if hero.id in ids]:
            yield _("{skill}, for {heroes}: {effect}").format(
                skill=name_of(content, "skills", skill),
                heroes=_names(learners),
                effect=describe_power(content, content.skills[skill]),
            )


def _restart(game: Game, event: MapRestarted) -> Notification:
    words = _(
        "{map} lies ahead from its first stage, newly laid out. The heroes are as they were when "
        "they first came here: all that they gained on this map is gone, except a kept skill."
    )
    place = name_of(game.content, "maps", event.map)
    return Notification(
        RestartScene, _("The map begins again"), words.format(map=place), game.party.living
    )
