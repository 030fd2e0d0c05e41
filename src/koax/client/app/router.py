"""Opens every screen, and picks the one for each phase and each kind of fight.

It is the one module that imports the screens. They call it through `Navigator`.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import assert_never

from koax.client.app.main_loop import App
from koax.client.screens.charon.scene import CharonScene
from koax.client.screens.codex.scene import CodexScene
from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.navigation import Callback, Navigator
from koax.client.screens.common.session import Session
from koax.client.screens.duel.scene import DuelScene
from koax.client.screens.duel.turn_history import TurnHistoryScene
from koax.client.screens.element_chart.scene import ElementChartScene
from koax.client.screens.entrance.scene import EntranceScene, entrance_is_due
from koax.client.screens.find.scene import FindScene
from koax.client.screens.history.scene import HistoryPagesScene, HistoryScene
from koax.client.screens.hunt.lesson_scene import HuntLessonScene, hunt_lesson_is_due
from koax.client.screens.hunt.scene import HuntScene
from koax.client.screens.keep_skill.scene import KeepSkillScene
from koax.client.screens.map.scene import MapScene
from koax.client.screens.map_event.scene import MapEventScene
from koax.client.screens.mods.scene import ModsScene
from koax.client.screens.new_journey.scene import NewJourneyScene
from koax.client.screens.notifications.notify import notify
from koax.client.screens.options.scene import OptionsScene
from koax.client.screens.party.scene import PartyScene
from koax.client.screens.pause.scene import PauseScene
from koax.client.screens.practice.scene import PracticeScene
from koax.client.screens.promotion.scene import PromotionScene
from koax.client.screens.records.replay_summary import ReplaySummaryScene
from koax.client.screens.records.scene import RecordsScene
from koax.client.screens.relic_offer.scene import RelicOfferScene
from koax.client.screens.replay.scene import ReplayScene
from koax.client.screens.replay.timeline import ReplayTimeline
from koax.client.screens.rest.scene import RestScene
from koax.client.screens.result.scene import ResultScene
from koax.client.screens.reward.scene import RewardScene
from koax.client.screens.saves.scene import LoadScene, SaveScene
from koax.client.screens.shop.scene import ShopScene
from koax.client.screens.skill_tree.scene import SkillTreeScene
from koax.client.screens.skirmish.lesson_scene import SkirmishLessonScene, lesson_is_due
from koax.client.screens.skirmish.scene import SkirmishScene
from koax.client.screens.victory.scene import VictoryScene
from koax.client.screens.wipe.scene import WipeScene
from koax.client.ui.scene import Scene
from koax.client.ui.scene_stack import SceneStack
from koax.content.installed_mods import paths_in_play
from koax.core.duel.duel import Duel
from koax.core.fight_kinds import AnyBattle
from koax.core.hunt.hunt import Hunt
from koax.core.journey.charon import AtCharon
from koax.core.journey.content import Content
from koax.core.journey.fighting import Fighting
from koax.core.journey.journey import AnyPhase
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.relics import RelicOffer
from koax.core.journey.rest import Rest
from koax.core.journey.rewards import Find, Promotion, Reward
from koax.core.journey.shop import Shop
from koax.core.journey.travel import ChoosingPath, NextMap
from koax.core.journey.wipe_and_victory import Ended, Victory, Wipe
from koax.core.messages import Event
from koax.core.party.history import History
from koax.core.party.party import KeptSkill
from koax.core.skirmish.skirmish import Skirmish
from koax.storage.paths import mods_folder
from koax.storage.replay import OtherRules, Replay

SceneClass = Callable[[Session], Scene]


def fight_scene(battle: AnyBattle) -> SceneClass:
    match battle:
        case Duel():
            return DuelScene
        case Skirmish():
            return SkirmishScene
        case Hunt():
            return HuntScene
        case _:
            assert_never(battle)


def phase_scene(phase: AnyPhase) -> SceneClass:  # noqa: C901 (one case for each phase)
    match phase:
        case ChoosingPath():
            return MapScene
        case Promotion():
            return PromotionScene
        case Find():
            return FindScene
        case Reward():
            return RewardScene
        case RelicOffer():
            return RelicOfferScene
        case Shop():
            return ShopScene
        case Rest():
            return RestScene
        case AtMapEvent():
            return MapEventScene
        case AtCharon():
            return CharonScene
        case Wipe():
            return WipeScene
        case Victory():
            return VictoryScene
        case Ended():
            return ResultScene if phase.abandoned else VictoryScene
        case Fighting() | NextMap():
            # A fight is shown by its battle, and the next map is entered within the same command.
            raise AssertionError(f"{phase} has no screen of its own")
        case _:
            assert_never(phase)


def viewer_for(app: SceneStack, replay: Replay) -> Scene:
    """Raises `StorageError` if the replay is damaged from its start."""
    try:
        return ReplayScene(app, ReplayTimeline(replay), Router())
    except OtherRules as error:
        return ReplaySummaryScene(app, Router(), replay, str(error))


def viewer_for_file(app: App, path: Path) -> Scene:
    """A replay carries its mods but not their art, which is looked for in the mods folder."""
    replay = Replay.read(path)
    names = {mod.name for pack in replay.contents.values() for mod in pack[1:]}
    app.use_mods(paths_in_play(mods_folder(), names))
    return viewer_for(app, replay)


class Router(Navigator):
    def scene_for(self, session: Session) -> Scene:
        game = session.game
        if game.battle and not game.over:
            if entrance_is_due(session):
                return EntranceScene(session)
            if lesson_is_due(session):
                return SkirmishLessonScene(session)
            if hunt_lesson_is_due(session):
                return HuntLessonScene(session)
            return fight_scene(game.battle)(session)
        return (phase_scene(game.journey.phase) if game.journey else ResultScene)(session)

    def show_notifications(self, session: Session, events: Sequence[Event]) -> None:
        notify(session, events)

    def open_pause_menu(
        self,
        session: Session,
        on_resume: Callback | None = None,
        on_look_around: Callback | None = None,
    ) -> None:
        session.app.push(PauseScene(session, on_resume, on_look_around))

    def open_party(self, session: Session, hero: int = 0) -> None:
        session.app.push(PartyScene(session, hero))

    def open_skill_tree(self, session: Session, hero: int) -> None:
        session.app.push(SkillTreeScene(session, hero))

    def open_history(self, session: Session) -> None:
        session.app.push(HistoryScene(session))

    def open_new_journey(self, home: HomeLike, content: Content, *, daily: bool) -> None:
        home.app.push(NewJourneyScene(home, content, daily=daily))

    def open_online(self, home: HomeLike, content: Content) -> None:
        # Imported late, so that a local game does not wait for the network libraries.
        from koax.client.screens.online.host_or_join import OnlineMenuScene

        home.app.push(OnlineMenuScene(home, content))

    def open_records(self, home: HomeLike, content: Content) -> None:
        home.app.push(RecordsScene(home, content))

    def open_codex(self, home: HomeLike, content: Content) -> None:
        home.app.push(CodexScene(home, content))

    def open_practice(self, home: HomeLike, content: Content, encounter: str = "") -> None:
        home.app.push(PracticeScene(home, content, encounter))

    def open_mods(self, home: HomeLike, chosen: str = "") -> None:
        home.app.push(ModsScene(home, chosen))

    def open_load(self, home: HomeLike) -> None:
        home.app.push(LoadScene(home))

    def open_save(self, home: HomeLike) -> None:
        home.app.push(SaveScene(home))

    def open_options(self, app: SceneStack) -> None:
        app.push(OptionsScene(app))

    def open_element_chart(self, app: SceneStack, content: Content) -> None:
        app.push(ElementChartScene(app, content))

    def open_turn_history(self, app: SceneStack, duel: Duel) -> None:
        app.push(TurnHistoryScene(app, duel))

    def open_histories(
        self, app: SceneStack, content: Content, histories: Sequence[History]
    ) -> None:
        app.push(HistoryPagesScene(app, content, histories))

    def open_keep_skill(
        self,
        app: SceneStack,
        content: Content,
        offers: Sequence[KeptSkill],
        on_keep: Callable[[KeptSkill], object],
    ) -> None:
        app.push(KeepSkillScene(app, content, offers, on_keep))

    def open_replay(self, app: SceneStack, replay: Replay) -> None:
        app.push(viewer_for(app, replay))

    def open_replay_summary(self, app: SceneStack, replay: Replay, why: str) -> None:
        app.push(ReplaySummaryScene(app, self, replay, why))
