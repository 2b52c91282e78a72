/** Starts Python in this worker, with the libraries and the application that `make site` packed. */

const ENGINE = new URL("../../engine/", import.meta.url);

// AnyIO imports subinterpreters, which Pyodide lacks and nothing here uses.
const PREPARE = `
import sys, types
sys.path.append("/packages")
sys.modules["anyio.to_interpreter"] = types.ModuleType("unused")
`;

/** @typedef {any} Pyodide Its own types are no part of the site. */

/** @param {string} name @param {(bytes: number) => void} arrived */
async function download(name, arrived) {
  const response = await fetch(new URL(name, ENGINE));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  // Not by a TransformStream: Chromium crashes if the page is left while one is at work.
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    arrived(read.value.length);
  }
  // It is packed by us, so that the download is small from a host that compresses nothing.
  const bytes = new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes).arrayBuffer();
}

/**
 * A bundle is the length of an index, the index of [path, size], and then each file.
 * @param {Pyodide} python @param {ArrayBuffer} bundle
 */
function unpack({ FS }, bundle) {
  let at = 4 + new DataView(bundle).getUint32(0);
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bundle.slice(4, at)))) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(bundle, at, size), { canOwn: true });
    at += size;
  }
}

/** @param {(share: number) => void} progress @returns {Promise<Pyodide>} */
export async function startPython(progress) {
  const { loadPyodide } = await import(new URL("pyodide.mjs", ENGINE).href);
  const total = await (await fetch(new URL("size.json", ENGINE))).json();
  let done = 0;
  const arrived = (/** @type {number} */ bytes) => {
    done += bytes;
    progress(done / total);
  };
  const parts = ["packages", "wasm", "stdlib"].map((name) => download(`${name}.bin`, arrived));
  // Pyodide cannot unpack its own two files, so its requests for them are answered here.
  const [, wasm, stdlib] = parts;
  const fetchFile = globalThis.fetch;
  globalThis.fetch = async (address, options) => {
    if (String(address).endsWith("python_stdlib.zip")) return new Response(await stdlib);
    if (!String(address).endsWith(".wasm")) return fetchFile(address, options);
    return new Response(await wasm, { headers: { "Content-Type": "application/wasm" } });
  };
  const [python, files] = await Promise.all([loadPyodide({ indexURL: ENGINE.href }), ...parts]);
  unpack(python, files);
  python.runPython(PREPARE);
  return python;
}
