// The player's own card images. They lie in a cache, from which the service worker serves them.
import { IMAGES, ROOT } from "./names.js";

/** @returns {Promise<string[]>} */
export async function imageCodes() {
  const requests = await (await caches.open(IMAGES)).keys();
  return requests.map(({ url }) => url.slice(url.lastIndexOf("/") + 1));
}

let mounts = 0;

/**
 * Keep the card images among these files and zips. They are read as needed, never all at once.
 * @param {any} python @param {File[]} files @param {(count: number) => void} progress
 */
export async function keepImages(python, files, progress) {
  const { FS } = python;
  const folder = `/chosen-${mounts++}`;
  FS.mkdir(folder);
  FS.mount(FS.filesystems.WORKERFS, { blobs: files.map((data, number) => ({ name: `${number}/${data.name}`, data })) }, folder);
  const cache = await caches.open(IMAGES);
  const images = python.pyimport("lonehand.browser.images").card_images(python.pyimport("pathlib").Path(folder));
  let count = 0;
  try {
    for (const image of images) {
      const [code, type, content] = image.toJs();
      image.destroy();
      await cache.put(`${ROOT}/images/${code}`, new Response(content, { headers: { "Content-Type": type, "X-Content-Type-Options": "nosniff" } }));
      progress(++count);
    }
  } finally {
    FS.unmount(folder);
  }
  return count;
}
