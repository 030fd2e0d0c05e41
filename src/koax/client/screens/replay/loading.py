"""From a replay to the scene that shows it."""

from pathlib import Path

from koax.client.app.main_loop import App
from koax.client.screens.records.game_summary import UnplayableScene
from koax.client.screens.replay.scene import ReplayScene
from koax.client.screens.replay.timeline import ReplayTimeline
from koax.client.ui.toolkit import Scene
from koax.content import list_mods, mod_name
from koax.storage.paths import home_folder
from koax.storage.replay import OtherRules, Replay


def viewer_for(app: App, replay: Replay) -> Scene:
    """Raises `StorageError` if the replay is damaged from its start."""
    try:
        return ReplayScene(app, ReplayTimeline(replay))
    except OtherRules as error:
        return UnplayableScene(app, replay, str(error))


def viewer_for_file(app: App, path: Path) -> Scene:
    """A replay carries its mods but not their art, which is looked for in the mods folder."""
    replay = Replay.read(path)
    names = {mod.name for pack in replay.contents.values() for mod in pack[1:]}
    app.use_mods([mod for mod in list_mods(home_folder() / "mods") if mod_name(mod) in names])
    return viewer_for(app, replay)
