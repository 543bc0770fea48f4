/** The Web Worker that runs Kwoon's Python. `engine.js` calls its methods. */
import { TableStore } from "./tables.js";

const ENGINE = new URL("../../engine/", import.meta.url);
const PACKAGES = "/lib/kwoon";
/** @type {any} */ let host;
/** @type {any} */ let apart;
/** @type {TableStore} */ let tables;
/** @type {Map<number, (result: string | null) => void>} */
const jobs = new Map();
let jobsBegun = 0;

const fetchAsSent = fetch.bind(self);

/** @param {string} name */
async function download(name) {
  const response = await fetchAsSent(new URL(name, ENGINE));
  if (!response.ok) throw new Error(`${name} is missing (${response.status}).`);
  return response;
}

/** @param {string} name */
async function unpacked(name) {
  const stream = (await download(`${name}.bin`)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {any} files Pyodide's file system. @param {Uint8Array} archive As `scripts/pack_site.py` joins it. */
function install(files, archive) {
  let at = archive.indexOf("\n".charCodeAt(0)) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, at)))) {
    files.mkdirTree(`${PACKAGES}/${path}`.replace(/\/[^/]*$/, ""));
    files.writeFile(`${PACKAGES}/${path}`, archive.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

async function loadPython() {
  const archives = Promise.all(["libraries", "kwoon"].map(unpacked));
  const [{ loadPyodide }, { default: createPyodideModule }, program, standard] = await Promise.all([
    import(new URL("pyodide.js", ENGINE).href),
    import(new URL("pyodide.asm.js", ENGINE).href),
    download("pyodide.asm.wasm").then((response) => response.arrayBuffer()),
    unpacked("standard"),
  ]);
  // Pyodide would wait for ever if a download failed, or if the file host sent another type.
  self.fetch = async (address, options) => {
    if (String(address).endsWith(".zip")) return new Response(standard);
    if (!String(address).endsWith(".wasm")) return fetchAsSent(address, options);
    return new Response(program, { headers: { "Content-Type": "application/wasm" } });
  };
  const python = await loadPyodide({ indexURL: ENGINE.href, createPyodideModule });
  self.fetch = fetchAsSent;
  for (const archive of await archives) install(python.FS, archive);
  python.runPython(`import gc, sys; gc.set_threshold(50_000); sys.path.insert(0, "${PACKAGES}")`);
  return python;
}

/** What Python asks of the browser. `kwoon.web.pocket.services.Browser` describes it. */
const browser = {
  load: async (/** @type {string} */ id, /** @type {boolean} */ whole) =>
    JSON.stringify(await tables.load(id, whole)),
  save: (/** @type {string} */ change) => tables.save(JSON.parse(change)),
  apart: (/** @type {string} */ job) =>
    new Promise((resolve) => {
      jobs.set(++jobsBegun, (result) => resolve(result ?? ""));
      postMessage({ number: jobsBegun, job });
    }),
  hear: (/** @type {number} */ socket, /** @type {string | number} */ message) =>
    postMessage({ socket, message }),
};

/** @type {Record<string, (...given: any[]) => unknown>} */
const methods = {
  async start(role) {
    const [python, faces] = await Promise.all([
      loadPython(),
      download("faces.json").then((file) => file.text()),
    ]);
    if (role === "jobs") {
      apart = python.pyimport("kwoon.web.pocket.apart");
      return;
    }
    tables = new TableStore({
      changed: (id) => host?.unload(id),
      trouble: (trouble) => postMessage({ trouble }),
    });
    host = python.pyimport("kwoon.web.pocket.host").PocketHost(browser, faces);
  },
  request: (address, body, headers) => host.request(address, body, headers),
  open: (socket, address) => host.open(socket, address),
  send: (socket, text) => host.send(socket, text),
  close: (socket) => host.close(socket),
  runJob: (job) => apart.run_job(job),
  jobDone(number, result) {
    jobs.get(number)?.(result);
    jobs.delete(number);
  },
  clearOut: (wanted) => tables.clearOut(wanted),
  exportTables: (ids) => tables.export(ids),
  importTables: (found) => tables.import(found),
};

self.onmessage = async ({ data: { call, method, given } }) => {
  try {
    postMessage({ call, result: await methods[method](...given) });
  } catch (/** @type {any} */ error) {
    // After any error but Python's own, Pyodide cannot go on.
    postMessage({ call, error: String(error), fatal: error?.name !== "PythonError" });
  }
};
