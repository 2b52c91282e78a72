/** Compiles a folder's Python with Pyodide's own, so that no page has to: `compile.mjs FOLDER`. */

import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/source", process.argv[2]);
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for file in list(Path("/source").rglob("*.py")):
    name, mode = str(file.relative_to("/source")), PycInvalidationMode.UNCHECKED_HASH
    compile(file, f"{file}c", name, doraise=True, optimize=2, invalidation_mode=mode)
    file.unlink()
`);
