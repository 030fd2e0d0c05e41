"""Which scene shows the game as it stands: one line for each phase and each kind of fight."""

from collections.abc import Callable

from koax.client.scene import Scene
from koax.client.scenes.duel.scene import DuelScene
from koax.client.scenes.hunt.scene import HuntScene
from koax.client.scenes.journey.event import EventScene
from koax.client.scenes.journey.map import MapScene
from koax.client.scenes.journey.rest import RestScene
from koax.client.scenes.journey.result import ResultScene
from koax.client.scenes.journey.reward import RewardScene
from koax.client.scenes.journey.shop import ShopScene
from koax.client.scenes.journey.victory import VictoryScene
from koax.client.scenes.party.charon import CharonScene
from koax.client.scenes.party.find import FindScene
from koax.client.scenes.party.promotion import PromotionScene
from koax.client.scenes.party.wipe import WipeScene
from koax.client.scenes.skirmish.scene import SkirmishScene
from koax.client.session import Session
from koax.core.duel.duel import Duel
from koax.core.hunt.hunt import Hunt
from koax.core.journey.dilemma import Dilemma
from koax.core.journey.ferry import Ferry
from koax.core.journey.legacy import Ended, Triumph, Wipe
from koax.core.journey.rest import Rest
from koax.core.journey.shop import Shop
from koax.core.journey.spoils import Find, Promotion, Spoils
from koax.core.journey.travel import Crossroads
from koax.core.skirmish.skirmish import Skirmish

SCENES: dict[type, Callable[[Session], Scene]] = {
    Duel: DuelScene,
    Skirmish: SkirmishScene,
    Hunt: HuntScene,
    Crossroads: MapScene,
    Promotion: PromotionScene,
    Find: FindScene,
    Spoils: RewardScene,
    Shop: ShopScene,
    Rest: RestScene,
    Dilemma: EventScene,
    Ferry: CharonScene,
    Wipe: WipeScene,
    Triumph: VictoryScene,
    Ended: VictoryScene,
}


def route(session: Session) -> Scene:
    game, journey = session.game, session.game.journey
    if journey is None:
        return ResultScene(session) if game.over else SCENES[type(game.battle)](session)
    if journey.phase == Ended(abandoned=True):
        return ResultScene(session)
    return SCENES[type(journey.battle or journey.phase)](session)
