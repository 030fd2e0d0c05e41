"""How long the frames of each fight take, at its busiest.

A script posts a player's events, and yields whenever a frame is due. Only the frames are timed.
"""

from collections.abc import Callable, Iterator
from statistics import median, quantiles

from koax.bots import make_bot
from koax.bots.hunt import BEAT, command_for
from koax.client.app.home import Home
from koax.client.platform.events import KeyDown, KeyUp, MouseMoved
from koax.client.screens.duel.scene import SLOT_KEYS, DuelScene
from koax.client.screens.hunt.scene import HuntScene
from koax.client.screens.skirmish.scene import SkirmishScene
from koax.client.ui.input.actions import CARDS, DIRECTIONS, Action
from koax.client.ui.layout import Point
from koax.core.duel.messages import GUARD, ChooseChampion
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Aim, Dash, Steer, Strike, Swap
from koax.core.hunt.teams import Team
from koax.core.rules.commands import PlayCard
from koax.core.rules.events import Reacted
from koax.core.setup import HeroSetup, Setup

FRAME = 1 / 60
MOST_FRAMES = 1800
READING_SECONDS = 2.5
"""How long a new player is taken to stay on the menu, and on the prologue."""
SKIRMISH_ROUNDS = 2
FRAMES_A_CELL = 3
FOUR = tuple(map(HeroSetup, ("frog", "mage", "warrior", "archer")))

Script = Iterator[None]


class ScriptedInput:
    """Posts the events of a keyboard and a mouse."""

    def __init__(self, home: Home) -> None:
        self._app = home.app

    def hold(self, action: Action, down: bool) -> None:
        code = self._app.input.bindings.codes(action, "keyboard")[0]
        self._app.post(KeyDown(code) if down else KeyUp(code))

    def tap(self, action: Action) -> None:
        self.hold(action, True)
        self.hold(action, False)

    def point_at(self, point: Point) -> None:
        self._app.post(MouseMoved(self._app.canvas.to_pixel(point)))

    def hover(self, key: str, frames: int) -> Script:
        widget = self._app.scene.widgets.get(key)
        assert widget, key
        self.point_at(widget.rect.center)
        yield from [None] * frames

    def watch(self) -> Script:
        """Let whatever was just pressed play out."""
        yield
        scene = self._app.scene
        while scene is self._app.scene and scene.timeline.busy:
            yield


def measure(home: Home, fight: str, clock: Callable[[], float]) -> dict[str, float]:
    """Milliseconds. The first frame loads the scene, behind the wipe, and is told apart."""
    app, times = home.app, []
    app.settings.lessons_done = list(SCRIPTS)
    for _frame in zip(SCRIPTS[fight](home, ScriptedInput(home)), range(MOST_FRAMES), strict=False):
        scene, began = app.scene, clock()
        app.step(FRAME)
        if scene is not app.scene:
            break
        times.append((clock() - began) * 1000)
    loading, *played = times
    return {
        "frames": len(played),
        "loading": loading,
        "median": median(played),
        "p99": quantiles(played, n=100)[-1],
        "worst": max(played),
    }


def first_duel(home: Home, clock: Callable[[], float]) -> dict[str, float]:
    """A new player's two waits, in seconds: from Begin to the prologue, and on to the Duel."""
    app, waits = home.app, {}
    home.seed = "reeds"
    for wait in ("prologue", "duel"):
        for _frame in range(round(READING_SECONDS / FRAME)):
            app.step(FRAME)
        began = clock()
        ScriptedInput(home).tap(Action.CONFIRM)
        app.step(FRAME)
        waits[wait] = clock() - began
    assert isinstance(app.scene, DuelScene)
    return waits


def duel(home: Home, player: ScriptedInput) -> Script:
    """Against a boss, weighing every card before each turn, and with reactions."""
    home.start(Setup("reeds", fight="king_stork", heroes=FOUR))
    home.app.scene.timeline.skip()  # The entrance.
    scene, bot = home.app.scene, make_bot("greedy")
    assert isinstance(scene, DuelScene)
    reactions = 0
    yield
    while scene.fits():
        command = bot.choose(scene.game)
        if isinstance(command, ChooseChampion):
            assert scene.chooser
            keys = {each.hero: each.key for each in scene.chooser.candidates}
            for key in [*keys.values(), keys[command.hero]]:
                yield from player.hover(key, 24)
            player.tap(Action.CONFIRM)
        else:
            for key in SLOT_KEYS:
                yield from player.hover(key, 8)
            player.tap((*CARDS, Action.GUARD)[getattr(command, "slot", GUARD)])
        yield
        reactions += any(isinstance(event, Reacted) for event in scene.game.events)
        assert reactions or scene.fits(), "the Duel is meant to have a reaction"
        yield from player.watch()


def skirmish(home: Home, player: ScriptedInput) -> Script:
    """The mod's crowd. Before each round, the pointer crosses every cell of the board."""
    home.start(Setup("reeds", fight="crowd", heroes=FOUR))
    scene = home.app.scene
    assert isinstance(scene, SkirmishScene)
    yield
    for _round in range(SKIRMISH_ROUNDS):
        for action in (Action.AUTO_PLAN, Action.COMMIT):
            for cell in scene.battle.board.tiles:
                yield from player.hover(f"cell:{cell}", FRAMES_A_CELL)
            player.tap(action)
            yield from player.watch()


def press_as_the_bot(player: ScriptedInput, hunt: Hunt, team: Team) -> None:
    """Do with keys whatever the greedy hunter would do now."""
    match command_for(hunt, team) if hunt.tick % BEAT == 0 else None:
        case Steer(dx, dy):
            for action, (x, y) in DIRECTIONS.items():
                player.hold(action, x * dx + y * dy > 0)
        case PlayCard(slot):
            player.tap(CARDS[slot])
        case Strike():
            player.tap(Action.STRIKE)
        case Swap():
            player.tap(Action.SWAP)
        case Dash():
            player.tap(Action.DASH)
        case Aim():
            player.tap(Action.TARGET)


def hunt(home: Home, player: ScriptedInput) -> Script:
    """The Salamander, joined unseen at its second phase, so that every effect is still new."""
    home.start(Setup("reeds", fight="salamander"))
    home.app.scene.timeline.skip()  # The entrance.
    session, bot = home.session, make_bot("greedy")
    assert session
    while isinstance(battle := session.game.battle, Hunt) and not battle.beast_states[0].phase:
        session.apply(bot.choose(session.game))
    session.show()
    scene = home.app.scene
    assert isinstance(scene, HuntScene)
    yield
    while team := scene.team:
        press_as_the_bot(player, scene.battle, team)
        yield
    yield from player.watch()


SCRIPTS: dict[str, Callable[[Home, ScriptedInput], Script]] = {
    "duel": duel,
    "skirmish": skirmish,
    "hunt": hunt,
}
