// node run_python.mjs PYODIDE FOLDER SCRIPT
// Runs a Python script at build time on the very interpreter that a browser will get, inside FOLDER.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")));
// Bytecode without columns is a quarter smaller. Its tracebacks still name the file and the line.
const python = await loadPyodide({ indexURL: pyodide, env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/folder", folder);
python.FS.chdir("/folder");
try {
  python.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
