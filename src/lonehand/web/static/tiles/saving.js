import { request } from "../base/api.js";

/**
 * Add a set, or replace the one that `saved` names.
 * @param {{id?: string, version?: string}} saved @param {object} draft
 */
export function save({ id, version }, draft) {
  if (!id) return request("POST", "/api/tile-sets", draft);
  return request("PUT", `/api/tile-sets/${encodeURIComponent(id)}`, { ...draft, version: Number(version) });
}
