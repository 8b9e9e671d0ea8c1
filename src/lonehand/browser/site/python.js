// Starts Python in a worker. The first start imports everything and keeps an image of the memory,
// and later ones load that. The image needs options that Pyodide has not made public, so a start
// falls back on importing if the image will not load.
import { FILES, ROOT } from "./names.js";

/** @typedef {{files: [string, number][], library: string}} Packages */

const IMAGE = `${ROOT}/python/image`;
// Not site-packages: Pyodide would list what it found there, and then refuse to make an image.
const PACKAGES = "/packages";
const WARM = `
import sys
sys.path.append("${PACKAGES}")
from lonehand.browser.warming import warm
steps = warm(globals())
`;

/** @param {string} name */
const file = (name) => fetch(`${ROOT}/python/${name}`);

/**
 * @param {(share: number) => void} [settingUp] told how far a start with no image has got
 * @returns {Promise<any>} Pyodide, whose global `host` is ready
 */
export async function startPython(settingUp) {
  /** @type {Packages} */
  const packages = await (await file("packages.json")).json();
  const cache = await caches.open(FILES);
  const image = await cache.match(IMAGE);
  if (image) {
    try {
      return await load(packages, image.arrayBuffer());
    } catch (error) {
      console.warn("Python's image is dropped.", error);
      await cache.delete(IMAGE);
    }
  }
  settingUp?.(0.05);
  const python = await load(packages);
  python.runPython(WARM);
  for (let share = 0.15; share; share = python.runPython("next(steps, 0)")) settingUp?.(share);
  try {
    await cache.put(IMAGE, new Response(python.makeMemorySnapshot()));
  } catch (error) {
    console.warn("Python's image is not kept, so the next start is slow too.", error);
  }
  return python;
}

/** @param {Packages} packages @param {Promise<ArrayBuffer>} [image] */
async function load({ files, library }, image) {
  const content = file("packages").then((reply) => reply.arrayBuffer());
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([import(`${ROOT}/python/pyodide.js`), import(`${ROOT}/python/pyodide.asm.js`)]);

  /** @param {any} settings Emscripten's */
  async function createPyodideModule(settings) {
    const [packages, memory] = await Promise.all([content, image]);
    /** @param {any} module before Python runs */
    function furnish(module) {
      layOut(module.FS, files, packages);
      module.onRuntimeInitialized = () => {
        // An image holds the addresses of this compiled library. Linked first, it always has the same.
        module.loadDynamicLibrary(`${PACKAGES}/${library}`, { global: false, nodelete: true }, {});
        if (memory && memory.byteLength > module.HEAP8.length) module.growMemory(memory.byteLength);
      };
    }
    return createModule({ ...settings, preRun: [...settings.preRun, furnish] });
  }

  const folder = `${location.origin}${ROOT}/python/`;
  return loadPyodide({ ...(image ? { _loadSnapshot: image } : { _makeSnapshot: true }), indexURL: folder, packageBaseUrl: folder, createPyodideModule });
}

/** @param {any} FS @param {Packages["files"]} files @param {ArrayBuffer} content theirs, end to end */
function layOut(FS, files, content) {
  const folders = new Set();
  let start = 0;
  for (const [name, size] of files) {
    const path = `${PACKAGES}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, new Uint8Array(content, start, size), { canOwn: true });
    start += size;
  }
}
