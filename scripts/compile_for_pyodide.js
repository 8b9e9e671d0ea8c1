// For scripts/site: node compile_for_pyodide.js FOLDER OPTIMIZE
// Writes a .pyc beside every .py file in the folder.
const [folder, optimize] = /** @type {any} */ (globalThis).process.argv.slice(2);
const name = "pyodide"; // not named in the import, or tsc would want Node's own types
const python = await (await import(name)).loadPyodide();
python.mountNodeFS("/source", folder);
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for path in sorted(Path("/source").rglob("*.py")):
    compile(
        str(path),
        f"{path}c",
        str(path.relative_to("/source")),
        doraise=True,
        optimize=${Number(optimize)},
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )
`);

export {};
