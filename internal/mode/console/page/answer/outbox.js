/**
 * @typedef {{value?: number, text?: string}} Answer
 * @typedef {{form: string, answers: Record<string, Answer>, finishes: boolean}} Letter
 * @typedef {"saving" | "saved" | "offline"} Progress
 */

const secret = location.hash.slice(1);
const storageKey = `pedalvale-unsent-${secret}`;
const patience = 8000;

/**
 * What has yet to reach the computer, oldest first. It is kept on this device until it has, and no longer.
 * @type {Letter[]}
 */
let unsent = JSON.parse(localStorage.getItem(storageKey) ?? "[]");
/** @type {Promise<void> | undefined} */
let sending;
/** @type {(progress: Progress) => void} */
let tell = () => undefined;

/** A refusal is final, where any other failure is tried again. */
export class Refusal extends Error {}

/** @returns {void} */
function keep() {
  if (unsent.length) {
    localStorage.setItem(storageKey, JSON.stringify(unsent));
  } else {
    localStorage.removeItem(storageKey);
  }
}

/**
 * Tries until the computer answers.
 * @param {string} route
 * @param {Letter} [letter]
 * @returns {Promise<Response>}
 */
export async function request(route, letter) {
  const options = { headers: { Authorization: `Bearer ${secret}` }, ...(letter && { method: "POST", body: JSON.stringify(letter) }) };
  for (;;) {
    const response = await fetch(`api/${route}`, { ...options, signal: AbortSignal.timeout(patience) }).catch(() => undefined);
    if (response?.ok) {
      return response;
    }
    if (response?.status === 400 || response?.status === 404) {
      throw new Refusal((await response.json()).error, { cause: response.status });
    }
    tell("offline");
    await new Promise((done) => setTimeout(done, 1000));
  }
}

/** @returns {Promise<void>} */
async function sendAll() {
  while (unsent.length) {
    const letter = unsent[0];
    try {
      await request("answers", letter);
    } catch (refusal) {
      // A link that has gone takes its answers with it, as after a withdrawal.
      unsent = /** @type {Refusal} */ (refusal).cause === 404 ? [] : unsent.slice(1);
      keep();
      throw refusal;
    }
    unsent = unsent.filter((each) => each !== letter);
    keep();
  }
  tell("saved");
}

/**
 * Resolves once all has arrived.
 * @returns {Promise<void>}
 */
export async function flush() {
  while (unsent.length || sending) {
    sending ??= sendAll().finally(() => (sending = undefined));
    await sending;
  }
}

/**
 * Sends one answer, or that a form is finished. A later answer to an item takes the place of one that is still waiting.
 * @param {Letter} letter
 * @returns {Promise<void>}
 */
export function send(letter) {
  const [item] = Object.keys(letter.answers);
  const isOutdated = (/** @type {Letter} */ each) => each.form === letter.form && item !== undefined && Object.hasOwn(each.answers, item);
  unsent = [...unsent.filter((each) => !isOutdated(each)), letter];
  keep();
  if (!sending) {
    tell("saving");
  }
  return flush();
}

/**
 * @param {(progress: Progress) => void} listener
 * @returns {void}
 */
export function watch(listener) {
  tell = listener;
}
