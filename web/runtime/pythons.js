// Stands where pygbag's loader would: starts Pyodide, then runs the boot block inside the page's loader tag.
// Whatever goes wrong here is thrown, so that the page sees an error event.
const here = new URL(".", import.meta.url);

async function download(url, unpacker) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  const content = unpacker ? new Response(response.body.pipeThrough(unpacker)) : response;
  return new Uint8Array(await content.arrayBuffer());
}

// Many hosts do not know the type of .mjs, and a browser imports no module of the wrong type.
async function importModule(url) {
  const copy = new Blob([await download(url), `\n//# sourceURL=${url}`], { type: "text/javascript" });
  // Others have a policy against scripts from blobs.
  return import(URL.createObjectURL(copy)).catch(() => import(url));
}

const [python, pygame, standIn, bytecode] = await Promise.all([
  importModule(new URL("pyodide.mjs", here)).then(({ loadPyodide }) => loadPyodide({ indexURL: here.href })),
  download(new URL("pygame.zip", here)),
  download(new URL("stand_in.py", here)),
  // Unpacked here, while there is only the interpreter to wait for.
  window.arcadeBuild.bytecode && download(window.arcadeBuild.bytecode, new DecompressionStream("deflate")),
]);

// The function has a name so that a profile shows which of the page's frames are Python's.
python.registerJsModule("frames", {
  frame_requester: (step) => () => void requestAnimationFrame(function pythonFrame() { step(); }),
});
python.canvas.setCanvas2D(document.getElementById("canvas"));
python.unpackArchive(pygame, "zip", { extractDir: python.runPython("import site; site.getsitepackages()[0]") });
if (bytecode) python.FS.writeFile("/bytecode", bytecode);
python.runPython(new TextDecoder().decode(standIn), { filename: "stand_in.py" });
python.runPython(document.getElementById("site").text, { filename: "index.html" });
