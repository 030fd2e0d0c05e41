"""Tells the player of an achievement that has just been earned."""

from koax.client.ui.toolkit import SceneStack


def toast_achievement(app: SceneStack, words: str) -> None:
    app.audio.play("level_up")
    app.toast(words, icon="trophy")
