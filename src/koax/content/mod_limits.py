"""How large a mod may be. A zip is held to the same limits, by its unpacked size."""

from collections.abc import Iterator, Mapping

from koax.content.checks.svg_safety import MAX_PICTURE_BYTES

MEGABYTE = 1_000_000
MAX_CONTENT_FILE_BYTES = 5 * MEGABYTE
MAX_CONTENT_BYTES = 10 * MEGABYTE
MAX_MOD_BYTES = 100 * MEGABYTE
MAX_FILES = 2_000
MAX_ZIP_MEMBERS = 20_000
"""With the clutter, which `MAX_FILES` does not count."""


def is_picture(path: str) -> bool:
    return path.lower().endswith(".svg")


def size_problems(files: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """Given the size of each file, yield those that exceed a limit, with the reason."""
    total = content = 0
    for path, size in files.items():
        limit = MAX_PICTURE_BYTES if is_picture(path) else MAX_CONTENT_FILE_BYTES
        if size > limit:
            yield path, f"the file is larger than {limit // MEGABYTE} MB"
            continue
        total += size
        content += 0 if is_picture(path) else size
        if content > MAX_CONTENT_BYTES or total > MAX_MOD_BYTES:
            limits = f"{MAX_CONTENT_BYTES // MEGABYTE} MB, or {MAX_MOD_BYTES // MEGABYTE} MB"
            yield path, f"with this file the mod is larger than {limits} with its art"
            return
