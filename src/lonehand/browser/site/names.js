import { RELEASE } from "./release.js";

/** The site's sub-path, without its last slash. */
export const ROOT = new URL("..", import.meta.url).pathname.slice(0, -1);

/**
 * What this site's database, channel and locks are called, and how its caches' names begin.
 * Other sites may share the host. service-worker.js, which cannot import, works it out too.
 */
export const NAME = `lonehand ${ROOT}/`;

/** The cache of this release's files, and of what is made from them. */
export const FILES = `${NAME} release ${RELEASE}`;
export const IMAGES = `${NAME} images`;

/** A copy of the home page, among the `FILES`, which is shown while Python starts. */
export const HOME_PAGE = `${ROOT}/site/home`;

export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join();
