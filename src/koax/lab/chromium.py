"""Drives the system's Chromium through Playwright, for the site's benchmark and its tests."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
PLAIN_HOST = "koax.test"
"""It leads to this machine. Unlike at 127.0.0.1, a page there is not a secure context."""
ARGUMENTS = (
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
STEPPED_FRAMES = """
    let now = 0, pending, wake = () => {};
    window.requestAnimationFrame = (callback) => { pending = callback; wake(); };
    addEventListener("focusin", () => wake());  // The cover's button, if the game has stopped.
    const stopped = () => !document.getElementById("again").hidden;
    window.stepFrames = async (count, milliseconds) => {
        for (;;) {
            while (!pending && !stopped()) await new Promise((resolve) => (wake = resolve));
            if (!pending || count-- <= 0) return;
            const callback = pending;
            pending = null;
            callback((now += milliseconds));
        }
    };
"""
"""With this, a page runs a frame only when `stepFrames` asks, however slow the machine is."""


def find_chromium() -> str | None:
    return os.environ.get("KOAX_CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)


@contextmanager
def chromium(profile: Path, **options: object) -> Iterator[Any]:
    """A Playwright `BrowserContext` with no window, which keeps its data in a folder."""
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=ARGUMENTS, **options
        )
        context.add_init_script(STEPPED_FRAMES)
        try:
            yield context
        finally:
            context.close()
