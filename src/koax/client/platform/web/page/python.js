// Downloads Python and the game, and starts the interpreter.

import { showProgress } from "./cover.js";
import manifest from "./manifest.js";
import { loadPyodide } from "./pyodide.js";

// Where each step ends on the progress bar.
const DOWNLOADED = 0.7;
const INTERPRETER_READY = 0.85;

export async function loadPython(environment) {
  const { interpreter, runtime, stdlib, game } = await downloadAll();
  showProgress(DOWNLOADED, "starting");
  const python = await loadPyodide({
    // Pyodide adds its interpreter's file name to this, which after the # does no harm.
    indexURL: `${urlOf(interpreter, "application/wasm")}#/`,
    createPyodideModule: (await import(urlOf(runtime, "text/javascript"))).default,
    stdLibURL: urlOf(stdlib, "application/zip"),
    lockFileContents: { info: manifest.pyodide, packages: {} },
    packageBaseUrl: new URL(".", import.meta.url).href,
    env: environment,
  });
  showProgress(INTERPRETER_READY, "starting");
  await install(python, new Uint8Array(game));
  return python;
}

const urlOf = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));

async function downloadAll() {
  const total = Object.values(manifest.archives).reduce((sum, size) => sum + size);
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  let done = 0;
  const count = (chunk, stream) => {
    done += chunk.length;
    const values = { done: megabytes(done), total: megabytes(total) };
    showProgress((DOWNLOADED * done) / total, "downloading", values);
    stream.enqueue(chunk);
  };
  const download = async (name) => {
    const response = await fetch(new URL(`${name}.bin`, import.meta.url));
    if (!response.ok) throw new Error(`${name}.bin: HTTP ${response.status}`);
    const unpacked = response.body
      .pipeThrough(new TransformStream({ transform: count }))
      .pipeThrough(new DecompressionStream("gzip"));
    return [name, await new Response(unpacked).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(Object.keys(manifest.archives).map(download)));
}

/** Unpack what website/build.py has bundled, and give its fonts to the browser. */
async function install(python, bundle) {
  const sitePackages = python.runPython("import site; site.getsitepackages()[0]");
  let offset = bundle.indexOf("\n".charCodeAt(0)) + 1;
  const fonts = [];
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, offset)))) {
    const path = `${sitePackages}/${name}`;
    const bytes = bundle.subarray(offset, (offset += size));
    python.FS.mkdirTree(python.PATH.dirname(path));
    python.FS.writeFile(path, bytes, { canOwn: true });
    if (name.endsWith(".ttf")) fonts.push(loadFont(python.PATH.basename(name).slice(0, -4), bytes));
  }
  await Promise.all(fonts);
}

async function loadFont(stem, bytes) {
  // The browser thickens a font by itself, unless it is told that the file has real weights.
  const weight = stem.endsWith("[wght]") ? "100 900" : "400";
  document.fonts.add(await new FontFace(stem.replace(/\W/g, ""), bytes, { weight }).load());
}
