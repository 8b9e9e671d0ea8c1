/** A refusal by the server, or `status` 0 when it could not be reached. */
export class ApiError extends Error {
  /** @param {number} status @param {string} message @param {any} [data] the whole reply */
  constructor(status, message, data) {
    super(message);
    this.status = status;
    this.data = data;
  }
}

/**
 * Call a JSON route.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, signal) {
  let reply;
  try {
    reply = await fetch(path, {
      method,
      signal,
      headers: method === "GET" ? {} : { "Content-Type": "application/json" },
      body: method === "GET" ? undefined : JSON.stringify(body ?? {}),
    });
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new ApiError(0, "Lonehand is not answering. Is it still running?");
  }
  const data = await reply.json().catch(() => null);
  if (reply.ok) return data;
  const detail = typeof data?.detail === "string" ? data.detail : `Error ${reply.status}.`;
  throw new ApiError(reply.status, data?.message ?? detail, data);
}

/** @param {string} path @param {AbortSignal} [signal] */
export const get = (path, signal) => request("GET", path, undefined, signal);

/** @param {string} path @param {unknown} [body] @param {AbortSignal} [signal] */
export const post = (path, body, signal) => request("POST", path, body, signal);
