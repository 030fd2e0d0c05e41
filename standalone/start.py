"""What a standalone build runs. Its child processes start here too, as there is no other Python."""

import sys
from multiprocessing import freeze_support

from koax.cli import main

if __name__ == "__main__":
    freeze_support()
    if sys.argv[1:2] == ["--decode-track"]:
        from koax.client.audio import decode

        decode(*sys.argv[2:])
    else:
        main()
