// Stands where pygbag's loader would: starts Pyodide, then runs the boot block inside the page's loader tag.
// Whatever goes wrong here is thrown, so that the page sees an error event.
import { loadPyodide } from "./pyodide.mjs";

const here = new URL(".", import.meta.url);

async function download(name) {
  const response = await fetch(new URL(name, here));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response;
}

const [python, pygame, standIn] = await Promise.all([
  loadPyodide({ indexURL: here.href }),
  download("pygame.zip").then((response) => response.arrayBuffer()),
  download("stand_in.py").then((response) => response.text()),
]);

python.canvas.setCanvas2D(document.getElementById("canvas"));
python.unpackArchive(pygame, "zip", { extractDir: python.runPython("import site; site.getsitepackages()[0]") });
python.runPython(standIn, { filename: "stand_in.py" });
python.runPython(document.getElementById("site").text, { filename: "index.html" });
