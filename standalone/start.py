"""What a standalone build runs. Its child processes start here too, as there is no other Python."""

import runpy
import sys
from multiprocessing import freeze_support

if __name__ == "__main__":
    freeze_support()
    match sys.argv[1:]:
        case ["--decode-track", track, decoded]:
            from koax.client.platform.desktop.track_decoder import decode

            decode(track, decoded)
        case ["-c", probe, *arguments] if "koax.client.app.benchmark" in probe:
            sys.argv[1:] = arguments
            runpy.run_module("koax.client.app.benchmark", run_name="__main__")
        case ["-P", "-m", "koax.net.server_process"]:
            from koax.net import server_process

            server_process.main()
        case _:
            from koax.cli import main

            main()
