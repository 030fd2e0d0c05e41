"""Keeps the replays of the latest trials as files, apart from the player's records."""

from datetime import datetime
from pathlib import Path

from koax.storage.paths import home_folder, write_atomically
from koax.storage.replay_file import SUFFIX, Replay

TRIALS_KEPT = 20


def trial_replays() -> list[Path]:
    """The oldest first. A file that the player has renamed is not among them, and so stays."""
    return sorted((home_folder() / "trials").glob(f"trial-{'?' * 22}{SUFFIX}"))


def keep_trial_replay(replay: Replay, started_at: datetime) -> None:
    """Write it, over any earlier replay of the same trial. Raises `OSError`."""
    name = f"trial-{started_at:%Y%m%d-%H%M%S-%f}{SUFFIX}"
    write_atomically(home_folder() / "trials" / name, replay.to_bytes())
    for old in trial_replays()[:-TRIALS_KEPT]:
        old.unlink()
