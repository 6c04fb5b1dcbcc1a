import { consult, get, post, stream } from "./api.js";
import { drawCharts, shownSeconds } from "./charts.js";
import { clock, find, make, say } from "./dom.js";
import { choiceOf, chooser, showInspection } from "./inspector.js";
import { drawMap, personAt } from "./map.js";
import { showVisitors } from "./visitors.js";

/** @import { Note, Status, Village } from "./api.js" */
/** @import { Visitors } from "./visitors.js" */

/** @type {Status[]} */
let statuses = [];
/** @type {number[]} */
let marks = [];
let wholeValley = false;
/** What went wrong with the last request, until one succeeds. */
let failure = "";

/**
 * @param {Status} now
 * @returns {void}
 */
function showStatus(now) {
  if (now.anchor !== statuses.at(-1)?.anchor && statuses.length) {
    [statuses, marks] = [[], []];
  }
  statuses = [...statuses.filter((s) => s.t_s > now.t_s - shownSeconds), now];
  drawCharts(statuses, marks);
  document.body.classList.remove("lost");

  const figure = (/** @type {number | undefined} */ value) => value?.toFixed(0) ?? "–";
  say("rider", now.rider);
  const plan = now.plan_left_s ? `, ${now.plan} with ${clock(now.plan_left_s)} left` : "";
  const limit = now.limited_by ? `, held by the ${now.limited_by.replace("_", " ")}` : "";
  const distance = now.blind ? "" : `, ${(now.distance_m / 1000).toFixed(2)} km`;
  say("summary", now.riding ? `${now.state === "paused" ? "Paused" : "Riding"}, ${clock(now.t_s)}${distance}${plan}` : "Waiting for a rider");
  say("cadence", figure(now.cadence_rpm));
  say("power", figure(now.power_w));
  say("power-note", `W${now.power_estimated ? ", estimated" : ""} (told ${figure(now.target_w)}${limit})`);
  say("pulse", figure(now.hr_bpm));
  say("bike", now.bike_live ? now.bike : (now.bike_problem ?? "Silent"), now.bike_live ? "good" : "bad");
  say("strap", now.hr_bpm ? "Reading" : "None", now.hr_bpm ? "good" : "");
  say("pad", now.pad ?? "None", now.pad ? "good" : "");
  say("phase", `${now.phase}, ${clock(now.phase_left_s ?? 0)} left`);
  say("question", now.question && `Asking: ${now.question}`);
  say("alert", [failure, now.stopped ? "Stopped: the load is off until you put it back." : now.held, now.paused, now.warning].filter(Boolean).join(" — "));
  find("phase-box", HTMLElement).hidden = !now.phase;
  find("participants", HTMLElement).hidden = !now.phase;
  document.body.classList.toggle("blind", Boolean(now.blind));
  find("resume", HTMLElement).hidden = !now.stopped;
}

/**
 * @param {Note} note
 * @returns {void}
 */
function showNote(note) {
  const [kind, text] = note.type === "answers" ? [note.prompt, String(note.label ?? note.value ?? "no answer")] : [note.event.replaceAll("_", " "), note.text];
  const list = find("notes", HTMLOListElement);
  list.prepend(make("li", make("time", clock(note.t_s)), make("strong", kind), text ? ` ${text}` : ""));
  list.children[100]?.remove();
  if (kind === "marker" || kind === "phase") {
    marks.push(note.t_s);
  }
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
function wait(milliseconds) {
  return new Promise((done) => setTimeout(done, milliseconds));
}

/** @returns {Promise<void>} */
async function listen() {
  const past = /** @type {{statuses: Status[], notes: Note[]}} */ (await get("history"));
  [statuses, marks] = [past.statuses, []];
  find("notes", HTMLOListElement).replaceChildren();
  past.notes.forEach(showNote);
  for await (const line of stream()) {
    if (document.hidden) {
      return;
    } else if (line.type === "status") {
      showStatus(line);
    } else if (line.type !== "event") {
      showNote(line);
    }
  }
}

/**
 * A hidden tab holds no stream. A browser allows six connections, and STOP must always find one free.
 * @returns {Promise<void>}
 */
async function keepListening() {
  for (;; await wait(1000)) {
    if (document.hidden) {
      continue;
    }
    await listen().catch(() => undefined);
    document.body.classList.add("lost");
    say("alert", document.hidden ? "Connecting…" : "The game does not answer, so STOP may not reach it. Trying again…");
  }
}

/** @returns {Promise<void>} */
async function keepMapping() {
  for (;; await wait(500)) {
    const village = /** @type {Village | undefined} */ (document.hidden || (statuses.at(-1)?.blind ?? !statuses.length) ? undefined : await get("village").catch(() => undefined));
    if (village) {
      drawMap(village, wholeValley);
      showInspection(village);
      say("stock", [`${village.people.filter((p) => !p.goat).length} villagers`, ...Object.entries(village.stock).map(([good, n]) => `${n} ${good}`)].join(", "));
    }
  }
}

/** @returns {Promise<void>} */
async function keepCounting() {
  for (;; await wait(500)) {
    if (!document.hidden && statuses.at(-1)?.kiosk) {
      await consult("visitors").then((figures) => showVisitors(/** @type {Visitors} */ (figures)), () => undefined);
      await wait(30_000);
    }
  }
}

/**
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<boolean>} whether it arrived
 */
async function ask(route, body) {
  failure = await post(route, body).then(() => "", (/** @type {Error} */ error) => `“${route}” did not arrive: ${error.message}`);
  if (failure) {
    say("alert", failure);
  }
  return !failure;
}

// The stop goes as the finger lands, and again as it lifts, which is also how a key presses it.
for (const event of ["pointerdown", "click"]) {
  find("stop", HTMLElement).addEventListener(event, () => ask("stop"));
}
find("resume", HTMLElement).addEventListener("click", () => ask("resume"));
find("next-phase", HTMLElement).addEventListener("click", (click) => click.detail > 1 || ask("next-phase", { from: statuses.at(-1)?.phase }));
find("marker", HTMLFormElement).addEventListener("submit", async (event) => {
  event.preventDefault();
  const input = find("marker-text", HTMLInputElement);
  if (await ask("marker", { text: input.value.trim() || "(no text)" })) {
    input.value = "";
  }
});
find("zoom", HTMLElement).addEventListener("click", () => {
  wholeValley = !wholeValley;
  say("zoom", wholeValley ? "Just the village" : "Whole valley");
});
find("map", HTMLElement).addEventListener("click", (click) => {
  const person = personAt(click);
  return person && ask("inspect", JSON.parse(choiceOf(person)));
});
chooser.addEventListener("change", () => {
  chooser.blur();
  return ask("inspect", JSON.parse(chooser.value));
});

keepListening();
keepMapping();
keepCounting();
