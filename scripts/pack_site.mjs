// Runs pack_site.py in Pyodide, as only the browser's own Python can write its bytecode.
import { copyFileSync, readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [root, libraries, engine] = process.argv.slice(2);
const pyodide = `${root}/node_modules/pyodide`;
// Some file hosts do not know that .mjs is JavaScript.
copyFileSync(`${pyodide}/pyodide.mjs`, `${engine}/pyodide.js`);
copyFileSync(`${pyodide}/pyodide.asm.mjs`, `${engine}/pyodide.asm.js`);
copyFileSync(`${pyodide}/pyodide.asm.wasm`, `${engine}/pyodide.asm.wasm`);

const python = await loadPyodide();
const folders = { source: `${root}/src`, libraries, engine, pyodide };
for (const [name, folder] of Object.entries(folders)) python.mountNodeFS(`/${name}`, folder);
try {
  python.runPython(readFileSync(new URL("pack_site.py", import.meta.url), "utf8"));
} catch (error) {
  // Node would print the whole of Pyodide's code with it.
  console.error(error.message);
  process.exit(1);
}
