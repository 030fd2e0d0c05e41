"""Zips a mod for sharing. The same files always give the same bytes."""

import io
import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from koax.content.mod_limits import MAX_MOD_BYTES, MEGABYTE
from koax.content.mod_listing import list_files
from koax.content.mods import Mod, reporting_unreadable
from koax.content.problems import Place, Report

_NOTES = re.compile(r".*\.(md|txt)|readme|licen[cs]e|copying|credits|changelog", re.IGNORECASE)
_UNIX, _READABLE_FILE = 3, 0o100644


class Packed(NamedTuple):
    data: bytes
    left_out: list[str]
    """Files that are neither content, pictures nor notes. Clutter is left out without a word."""


def zip_name(mod: Mod) -> str:
    version = re.sub(r"[^\w.+-]+", "-", mod.manifest.version).strip(".-")
    return f"{mod.name}-{version}.zip" if version else f"{mod.name}.zip"


def pack_mod(mod: Mod, path: Path) -> Packed:
    """`mod` as it was read from `path`, with the notes beside it. Raises `ContentError`."""
    report = Report()
    with reporting_unreadable(path, report):
        listed = list_files(path, report).files
        others = {inner: file for inner, file in listed.items() if inner not in mod.files}
        notes = [inner for inner in others if _NOTES.fullmatch(PurePosixPath(inner).name)]
        if sum(listed[inner].size for inner in [*notes, *mod.files]) > MAX_MOD_BYTES:
            limit = MAX_MOD_BYTES // MEGABYTE
            report.add(Place(mod.name), f"with its notes the mod is larger than {limit} MB")
        report.raise_if_any()
        files = mod.files | {inner: others.pop(inner).read() for inner in notes}
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for inner, data in sorted(files.items()):
            # The folder keeps the name of a mod that has no id, if the zip is renamed.
            member = ZipInfo(f"{mod.name}/{inner}")  # Dated 1980.
            member.create_system, member.external_attr = _UNIX, _READABLE_FILE << 16
            archive.writestr(member, data, ZIP_DEFLATED)
    return Packed(buffer.getvalue(), sorted(others))
