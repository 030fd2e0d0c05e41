# Builds dist/koax, a folder that plays where there is no Python:
#
#     python run.py --group standalone pyinstaller --noconfirm standalone/koax.spec

from PyInstaller.utils.hooks import (
    collect_data_files,
    collect_entry_point,
    collect_submodules,
    copy_metadata,
)

# The fonts are found through entry points, and the benchmarks by listing their package.
font_metadata, fonts = collect_entry_point("fontpkg.family")
files = [file for package in ("koax", *fonts) for file in collect_data_files(package)]

analysis = Analysis(
    ["start.py"],
    # An error report reads versions from the metadata, which also carries each licence.
    datas=[*files, *font_metadata, *copy_metadata("koax", recursive=True)],
    hiddenimports=[*collect_submodules("koax.lab.benchmarks"), *fonts],
    # The lab extra, the peers of the benchmarks, and what libraries import only if it is there.
    excludes=[
        *("altair", "dask", "distributed", "jinja2", "vl_convert", "pyspiel", "rlcard"),
        *("numpy", "pytest", "setuptools", "tkinter"),
    ],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="koax")
COLLECT(program, analysis.binaries, analysis.datas, name="koax")
