/**
 * @typedef {object} Status
 * @property {"status"} type
 * @property {number} t_s
 * @property {string} anchor
 * @property {string} rider
 * @property {string} state
 * @property {boolean} riding
 * @property {boolean} [kiosk]
 * @property {number} [cadence_rpm]
 * @property {number} [power_w]
 * @property {boolean} [power_estimated]
 * @property {number} [hr_bpm]
 * @property {number} target_w
 * @property {number} distance_m
 * @property {string} [plan]
 * @property {number} [plan_left_s]
 * @property {number} [asked_w]
 * @property {string} [limited_by]
 * @property {string} [segment]
 * @property {string} bike
 * @property {boolean} bike_live
 * @property {string} [bike_problem]
 * @property {string} [pad]
 * @property {boolean} stopped
 * @property {string} [held]
 * @property {string} [paused]
 * @property {string} [warning]
 * @property {boolean} [blind]
 * @property {string} [phase]
 * @property {number} [phase_left_s]
 * @property {string} [question]
 *
 * @typedef {{type: "protocol", t_s: number, event: string, text?: string}
 *   | {type: "answers", t_s: number, prompt: string, value?: number, label?: string}} Note
 * @typedef {Status | Note | {type: "event"}} Line
 * @typedef {[number, number]} Point
 * @typedef {{id: number, goat: boolean, name: string, job: string, at: Point}} Person
 * @typedef {{rule: number, name: string, at: string, failed: string}} Verdict
 * @typedef {Person & {says: string, energy: number, satiety: number, symbols: string[], kept: Record<string, number>, verdicts: Verdict[]}} Inspection
 *
 * @typedef {object} Village
 * @property {string} valley
 * @property {number} extent_m
 * @property {Point} green
 * @property {Point} rider
 * @property {number} heading_rad
 * @property {Record<string, number>} stock
 * @property {{name: string, form: string, finished: boolean, corners: Point[]}[]} structures
 * @property {Person[]} people
 * @property {Inspection} [inspection]
 */

const patience = 3000;

/**
 * Fails with the console's own words if it refuses.
 * @param {string} route
 * @param {RequestInit} options
 * @returns {Promise<Response>}
 */
async function request(route, options) {
  const response = await fetch(`api/${route}`, { signal: AbortSignal.timeout(patience), ...options });
  if (!response.ok) {
    throw new Error((await response.json()).error);
  }
  return response;
}

/**
 * @param {string} route
 * @returns {Promise<unknown>}
 */
export async function get(route) {
  return (await request(route, {})).json();
}

/**
 * Is for a study's routes, which read the database and so may take a while. With a body, it posts.
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<unknown>}
 */
export async function consult(route, body) {
  const signal = AbortSignal.timeout(10 * patience);
  return (await request(route, body ? { signal, method: "POST", body: JSON.stringify(body) } : { signal })).json();
}

/**
 * @param {string} route
 * @param {object} body
 * @returns {Promise<void>}
 */
export async function post(route, body = {}) {
  await request(route, { method: "POST", body: JSON.stringify(body) });
}

/**
 * Yields the stream's lines until it ends, and fails if it falls silent.
 * @returns {AsyncGenerator<Line>}
 */
export async function* stream() {
  const connection = new AbortController();
  let silence = setTimeout(() => connection.abort(), patience);
  try {
    const body = (await request("stream", { signal: connection.signal })).body;
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", read; (read = await reader?.read()) && !read.done; ) {
      clearTimeout(silence);
      silence = setTimeout(() => connection.abort(), patience);
      const lines = (rest + read.value).split("\n");
      rest = lines.pop() ?? "";
      yield* lines.map((line) => JSON.parse(line));
    }
  } finally {
    connection.abort();
  }
}
