// Who the player is on each server. A secret is never dropped, except when its player is deleted.

/** @typedef {typeof import("./records.js")} Records */

/**
 * @typedef {object} Identity
 * @property {number} [id] It and the secret are missing after the player has deleted themselves.
 * @property {string} [secret]
 * @property {boolean} [isNoted] The player has said that they have kept the secret elsewhere too.
 * @property {boolean} [isToldOfGhost] The player has been told that the server learns their ghost.
 * @property {number} [ghostSeenAt] The time of the last match of that ghost's that they have seen.
 * @property {string[]} [others] Secrets that this browser has played with before.
 * @property {string[]} [forgotten] The same, but the server had stopped knowing them. A restore may bring them back.
 */

const RECORD = "identity";

/**
 * Each server has its own, so that a secret never goes to another.
 * @param {Records} records
 * @param {string} server
 * @returns {Identity}
 */
export function identityAt(records, server) {
  return { ...records.readRecord(RECORD)[server] };
}

/**
 * @param {Records} records
 * @param {string} server
 */
export function playerAt(records, server) {
  const { id = 0, secret } = identityAt(records, server);
  return secret ? { id, secret } : undefined;
}

/**
 * @param {Records} records
 * @param {string} server
 * @param {Identity} changes
 */
export function changeIdentity(records, server, changes) {
  records.writeField(RECORD, server, { ...identityAt(records, server), ...changes });
  records.askToPersist();
}

/**
 * Changes to another player, and keeps the present one in the list named by `shelf`.
 * @param {Records} records
 * @param {string} server
 * @param {Identity} player
 * @param {"others" | "forgotten"} [shelf]
 */
export function playAs(records, server, player, shelf = "others") {
  const present = identityAt(records, server);
  function list(/** @type {typeof shelf} */ name) {
    const secrets = [present[name], player[name], name === shelf && present.secret].flat();
    return /** @type {string[]} */ ([...new Set(secrets)].filter((secret) => typeof secret === "string" && secret !== player.secret));
  }
  const { id, secret, isNoted, isToldOfGhost, ghostSeenAt } = player;
  changeIdentity(records, server, { id, secret, isNoted, isToldOfGhost, ghostSeenAt, others: list("others"), forgotten: list("forgotten") });
}
