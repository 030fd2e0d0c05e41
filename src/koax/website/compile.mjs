// `node compile.mjs FOLDER` writes a .pyc beside each .py in its stdlib/ and game/. See bytecode.py.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide", "pyodide.mjs")));
// A traceback then names lines but not columns, which saves a tenth.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/build", folder);
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for root in Path("/build/stdlib"), Path("/build/game"):
    for path in root.rglob("*.py"):
        name = str(path.relative_to(root))
        # Libraries do without their docstrings. Pyodide reads its own, and the game needs its asserts.
        is_stripped = "pyodide" not in name and not name.startswith("koax/")
        unchecked = PycInvalidationMode.UNCHECKED_HASH
        compile(path, f"{path}c", name, True, 2 if is_stripped else 0, unchecked)
`);
