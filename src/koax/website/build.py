"""Builds the site: a folder of static files that works under any path of any host.

The large files are compressed here and unpacked by the page, so the host need not compress.
"""

import gzip
import io
import json
import re
import shutil
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

import fontpkg

from koax.storage.paths import write_atomically
from koax.website.bytecode import compiled
from koax.website.downloads import PYODIDE_VERSION, CannotBuild, msgspec_wheel, pyodide_package
from koax.website.fonts import cut_down
from koax.website.location import PACKAGE, VERSION_PREFIX, version_name
from koax.website.page_text import page_text
from koax.website.python_files import python_files

PAGE = PACKAGE / "client" / "platform" / "web" / "page"
ASSETS = PACKAGE / "client" / "assets"
VERSION_FOLDER = re.compile(VERSION_PREFIX + "[0-9a-f]{12}")
UNUSED_STDLIB = re.compile(
    r"(_pydatetime|_pydecimal|_pyio|_pyrepl|bdb|configparser|ctypes|doctest|ftplib|http/cookiejar"
    r"|http/server|imaplib|logging/config|logging/handlers|mailbox|modulefinder|multiprocessing"
    r"|optparse|pdb|pickletools|plistlib|pstats|pydoc|pydoc_data|smtplib|tomllib|trace|unittest"
    r"|wave|wsgiref|xml/dom|xml/sax|xmlrpc|encodings/(cp(?!437)|iso|mac)\w+)[./]"
)
"""The largest parts that nothing in a browser imports."""
NOTICE = f"""\
Koax is under the MIT licence. This site also holds:

Pyodide {PYODIDE_VERSION}, under the Mozilla Public License 2.0: https://github.com/pyodide/pyodide
CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html
"""


def build_site(out: Path) -> None:
    """Write it into a folder, in place of any earlier build. Raises `CannotBuild`."""
    try:
        earlier = [each for each in out.glob("*") if VERSION_FOLDER.fullmatch(each.name)]
        if (out / "index.html").exists() and not earlier:
            raise CannotBuild(f"{out} has an index.html that is not Koax's. Choose another folder.")
        version = version_name()
        with TemporaryDirectory(prefix="koax-") as scratch:
            _write_version(Path(scratch, version))
            for each in earlier:
                shutil.rmtree(each)
            shutil.copytree(Path(scratch, version), out / version)
        index = (PAGE / "index.html").read_text("utf-8").replace("{version}", version)
        write_atomically(out / "index.html", index.encode())
    except OSError as error:
        raise CannotBuild(f"The site could not be built in {out}: {error}") from error


def _write_version(folder: Path) -> None:
    pyodide = _unpack(pyodide_package())
    stdlib, game = compiled(pyodide, _stdlib(pyodide), python_files(msgspec_wheel()))
    shutil.copytree(PAGE, folder, ignore=shutil.ignore_patterns("index.html"))
    shutil.copyfile(ASSETS / "art" / "figures" / "frog.svg", folder / "frog.svg")
    (folder / "title.ttf").write_bytes(cut_down(fontpkg.path("Cinzel"), "KOAX"))
    (folder / "pyodide.js").write_bytes(pyodide["pyodide.mjs"])
    (folder / "licenses.txt").write_text(_licenses(game), "utf-8")
    archives = {
        "interpreter": pyodide["pyodide.asm.wasm"],
        "runtime": pyodide["pyodide.asm.mjs"],
        "stdlib": _stored_zip(stdlib),
        "game": _bundle(game),
    }
    manifest = {
        "archives": {name: _compress(data, folder / name) for name, data in archives.items()},
        "pyodide": json.loads(pyodide["pyodide-lock.json"])["info"],
        "music": _copy_audio("music", folder),
        "sounds": _copy_audio("sounds", folder),
        "text": page_text(),
    }
    (folder / "manifest.js").write_text(f"export default {json.dumps(manifest)};\n", "utf-8")


def _unpack(package: Path) -> dict[str, bytes]:
    with tarfile.open(package) as archive:
        files = ((Path(member.name).name, archive.extractfile(member)) for member in archive)
        return {name: file.read() for name, file in files if file}


def _stdlib(pyodide: dict[str, bytes]) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])) as archive:
        names = (name for name in archive.namelist() if not UNUSED_STDLIB.match(name))
        return {name: archive.read(name) for name in names}


def _stored_zip(files: dict[str, bytes]) -> bytes:
    """Uncompressed, it imports faster, and compresses better as a whole."""
    result = io.BytesIO()
    with ZipFile(result, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return result.getvalue()


def _bundle(files: dict[str, bytes]) -> bytes:
    """A line of JSON with each file's name and size, and then their bytes."""
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names])
    return b"".join([index.encode(), b"\n", *(files[name] for name in names)])


def _compress(data: bytes, stem: Path) -> int:
    """Returns its size. Under the name .gz, some hosts would have the browser unpack it first."""
    return stem.with_suffix(".bin").write_bytes(gzip.compress(data, mtime=0))


def _copy_audio(kind: str, folder: Path) -> list[str]:
    shutil.copytree(ASSETS / kind, folder / kind)
    return sorted(path.stem for path in (ASSETS / kind).glob("*.ogg"))


def _licenses(files: dict[str, bytes]) -> str:
    names = [name for name in sorted(files) if Path(name).name.startswith("LICENSE")]
    return "\n\n".join([NOTICE, *(f"== {name}\n\n{files[name].decode()}" for name in names)])
