# Builds dist/koax, a folder that plays where there is no Python:
#
#     python3 run.py --isolated --no-dev --group standalone pyinstaller -y standalone/koax.spec
#
# The environment is isolated, or the tools of development would be packed too.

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
    hiddenimports=[*collect_submodules("koax"), *fonts],
    # Libraries import these only if they are there, and the game needs none of them.
    excludes=["readline", "setuptools", "tkinter"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="koax")
COLLECT(program, analysis.binaries, analysis.datas, name="koax")
