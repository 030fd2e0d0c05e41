import os
import subprocess
import sys

import pytest
from msgspec.structs import replace

import koax
from koax.storage.replay import Recorder


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "utf-8"])
def test_a_name_that_the_console_cannot_encode_is_spelled_out(tmp_path, encoding):
    replay = Recorder(koax.new_journey(seed="[red]蛙[/red]")).replay()
    replace(replay, origin=replace(replay.origin, rules=0)).write(tmp_path / "old.koax")
    command = [sys.executable, "-c", "from koax.cli import main; main()", "replay", "old.koax"]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    ended = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
    assert "seed: [red]蛙[/red]".encode(encoding, "backslashreplace") in ended.stdout
    assert b"Traceback" not in ended.stderr
