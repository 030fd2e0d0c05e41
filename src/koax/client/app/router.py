"""Which scene shows the game as it stands: one line for each phase and each kind of fight."""

from collections.abc import Callable

from koax.client.screens.charon.scene import CharonScene
from koax.client.screens.common.session import Session
from koax.client.screens.duel.scene import DuelScene
from koax.client.screens.find.scene import FindScene
from koax.client.screens.hunt.scene import HuntScene
from koax.client.screens.map.scene import MapScene
from koax.client.screens.map_event.scene import MapEventScene
from koax.client.screens.promotion.scene import PromotionScene
from koax.client.screens.rest.scene import RestScene
from koax.client.screens.result.scene import ResultScene
from koax.client.screens.reward.scene import RewardScene
from koax.client.screens.shop.scene import ShopScene
from koax.client.screens.skirmish.scene import SkirmishScene
from koax.client.screens.victory.scene import VictoryScene
from koax.client.screens.wipe.scene import WipeScene
from koax.client.ui.scene import Scene
from koax.core.duel.duel import Duel
from koax.core.hunt.hunt import Hunt
from koax.core.journey.charon import AtCharon
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.rest import Rest
from koax.core.journey.rewards import Find, Promotion, Reward
from koax.core.journey.shop import Shop
from koax.core.journey.travel import ChoosingPath
from koax.core.journey.wipe_and_victory import Ended, Victory, Wipe
from koax.core.skirmish.skirmish import Skirmish

SCENES: dict[type, Callable[[Session], Scene]] = {
    Duel: DuelScene,
    Skirmish: SkirmishScene,
    Hunt: HuntScene,
    ChoosingPath: MapScene,
    Promotion: PromotionScene,
    Find: FindScene,
    Reward: RewardScene,
    Shop: ShopScene,
    Rest: RestScene,
    AtMapEvent: MapEventScene,
    AtCharon: CharonScene,
    Wipe: WipeScene,
    Victory: VictoryScene,
    Ended: VictoryScene,
}


def route(session: Session) -> Scene:
    game, journey = session.game, session.game.journey
    if journey is None:
        return ResultScene(session) if game.over else SCENES[type(game.battle)](session)
    if journey.phase == Ended(abandoned=True):
        return ResultScene(session)
    return SCENES[type(journey.battle or journey.phase)](session)
