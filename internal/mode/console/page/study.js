import { consult } from "./api.js";
import { find, make, say } from "./dom.js";

/**
 * @typedef {{moment: string, visit?: number}} Occasion
 * @typedef {{visit: number, condition?: string, outcome: string, done_s: number, week?: number, reason?: string}} Visit
 * @typedef {{participant: string, state: string, next_visit?: number, summary?: string, strata?: Record<string, string>,
 *   questionnaires?: Occasion[], can_undo?: boolean, visits: Visit[]}} Participant
 * @typedef {{study: string, planned: number, withdrawn: number, rehearsal: boolean, schedule?: string, free_choice?: boolean,
 *   strata?: Record<string, string[]>, participants: Participant[]}} Overview
 */

/** The most urgent come first. */
const states = ["late", "due", "welcome", "waiting", "finished", "dropped_out"];
/** @type {Record<string, string>} */
const letters = { complete: "✓", stopped: "S", interrupted: "I", abandoned: "A", missed: "M", not_begun: "" };

const question = find("question", HTMLDialogElement);
/** @type {Overview | undefined} */
let overview;
/** What the open question does when it is confirmed. */
let confirmed = async () => /** @type {unknown} */ (undefined);

/**
 * @param {string} name
 * @returns {string}
 */
function inWords(name) {
  return name.replaceAll("_", " ");
}

/**
 * @param {string} className
 * @param {HTMLElement} element
 * @returns {HTMLElement}
 */
function classed(className, element) {
  element.className = className;
  return element;
}

/**
 * @param {string} outcome
 * @returns {HTMLElement}
 */
function markOf(outcome) {
  return classed(`visit-mark ${outcome}`, make("i", letters[outcome]));
}

/**
 * @param {Participant} who
 * @returns {HTMLElement}
 */
function visitsOf(who) {
  /** @type {Map<number | undefined, HTMLElement>} */
  const weeks = new Map();
  for (const visit of who.visits.filter((each) => !overview?.free_choice || each.outcome !== "not_begun")) {
    const mark = markOf(visit.outcome);
    mark.title = [`Visit ${visit.visit}`, visit.condition, inWords(visit.outcome), visit.reason].filter(Boolean).join(", ");
    mark.role = "img";
    const week = weeks.get(visit.week) ?? classed("week", make("span"));
    week.append(mark);
    weeks.set(visit.week, week);
  }
  return classed("visits", make("div", ...weeks.values()));
}

/**
 * @param {string} label
 * @param {() => unknown} press
 * @returns {HTMLElement}
 */
function button(label, press) {
  const made = make("button", label);
  made.addEventListener("click", press);
  return made;
}

/**
 * @param {Occasion} occasion
 * @returns {string}
 */
function nameOf(occasion) {
  return occasion.moment === "exit" ? "at exit" : `${occasion.moment} visit ${occasion.visit}`;
}

/**
 * @param {Participant} who
 * @returns {HTMLElement}
 */
function actionsFor(who) {
  const actions = (who.questionnaires ?? []).map((occasion) => classed("main", button(`Questionnaires ${nameOf(occasion)}`, () => showLink(who, occasion))));
  const next = who.visits.find((each) => each.visit === who.next_visit);
  if (next?.done_s) {
    actions.push(button("Abandoned", () => askToMark(who, "abandoned", `has abandoned visit ${next.visit}`, "What they rode is kept, and their next visit follows.")));
  } else if (next && !overview?.free_choice) {
    actions.push(button("Missed", () => askToMark(who, "missed", `has missed visit ${next.visit}`, "It will not be ridden, nor will any test that belongs to it. Their next visit follows.")));
  }
  if (next) {
    actions.push(button("Dropped out", () => askToMark(who, "dropped_out", "has dropped out", "They make no more visits, and their data is kept. This is not a withdrawal.")));
  }
  if (who.can_undo) {
    actions.push(button("Undo last mark", () => ask(`Take back the last mark of ${who.participant}`, "", [], "Take it back", () => consult("study/undo", { participant: who.participant }))));
  }
  return classed("actions", make("div", ...actions));
}

/**
 * @param {Participant} who
 * @returns {HTMLElement}
 */
function rowOf(who) {
  const conditions = [...new Set(who.visits.map((each) => each.condition))].join(" > ");
  const about = [conditions, ...Object.entries(who.strata ?? {}).map((pair) => pair.join(" "))].filter(Boolean).join(", ");
  const heading = make("h2", who.participant, classed(`state ${who.state}`, make("span", inWords(who.state))));
  const row = make("li", make("div", heading, make("p", who.summary ?? ""), make("p", about)), make("div", visitsOf(who), actionsFor(who)));
  row.id = `participant-${who.participant}`;
  return row;
}

/**
 * @param {Overview} now
 * @returns {void}
 */
function show(now) {
  if (JSON.stringify(now) === JSON.stringify(overview)) {
    return; // so that a finger on its way to a button finds it still there
  }
  overview = now;
  const counts = states.map((state) => [now.participants.filter((who) => who.state === state).length, inWords(state)]).filter(([count]) => count);
  const enrolled = now.rehearsal ? "Rehearsals only" : `${now.participants.length} of ${now.planned} enrolled`;
  say("study", now.study);
  say("summary", [enrolled, ...counts.map((pair) => pair.join(" "))].join(", "));
  const urgentFirst = now.participants.toSorted((a, b) => states.indexOf(a.state) - states.indexOf(b.state));
  find("people", HTMLElement).replaceChildren(...urgentFirst.map(rowOf));
}

/** @returns {Promise<void>} */
async function refresh() {
  try {
    show(/** @type {Overview} */ (await consult("study")));
    say("alert", "");
  } catch (error) {
    say("alert", `This list may be out of date: ${/** @type {Error} */ (error).message}. Trying again…`);
  }
}

/**
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement[]} fields
 * @param {string} verb
 * @param {() => Promise<unknown>} confirm
 * @returns {void}
 */
function ask(title, text, fields, verb, confirm) {
  say("question-title", title);
  say("question-text", text);
  say("question-fault", "");
  say("question-confirm", verb, "main");
  find("question-fields", HTMLElement).replaceChildren(...fields);
  confirmed = confirm;
  question.showModal();
}

/**
 * @param {string} id
 * @param {Partial<HTMLInputElement>} properties
 * @returns {HTMLInputElement}
 */
function input(id, properties) {
  return Object.assign(document.createElement("input"), { id, autocomplete: "off", ...properties });
}

/**
 * @param {Participant} who
 * @param {string} as
 * @param {string} title
 * @param {string} text
 * @returns {void}
 */
function askToMark(who, as, title, text) {
  const reason = input("reason", { maxLength: 300 });
  const mark = () => consult("study/mark", { participant: who.participant, as, visit: who.next_visit, reason: reason.value });
  ask(`${who.participant} ${title}`, text, [make("label", "The reason, if there is one", reason)], "Mark it", mark);
}

/** @returns {void} */
function askToEnrol() {
  const code = input("code", { required: true, maxLength: 20 });
  const start = input("start", { type: "date" });
  const factors = Object.entries(overview?.strata ?? {}).map(([name, levels]) => {
    const select = Object.assign(document.createElement("select"), { name, required: true });
    select.append(new Option("Choose…", ""), ...levels.map((level) => new Option(level)));
    return select;
  });
  const fields = [make("label", "Their code, which is never a name", code), ...factors.map((select) => make("label", select.name, select))];
  if (overview?.schedule) {
    fields.push(make("label", "Their first day, unless it is today", start));
  }
  const enrol = () => consult("study/enrol", {
    participant: code.value,
    strata: Object.fromEntries(factors.map((select) => [select.name, select.value])),
    start: start.value || undefined,
  });
  ask("Enrol someone", "This fixes their conditions for good.", fields, "Enrol", enrol);
}

/**
 * @param {Participant} who
 * @param {Occasion} occasion
 * @returns {Promise<void>}
 */
async function showLink(who, occasion) {
  try {
    const link = /** @type {{url: string, qr_code: boolean[][], local: boolean}} */ (await consult("study/link", { participant: who.participant, ...occasion }));
    say("link-title", `${who.participant}, ${nameOf(occasion)}`);
    say("link-address", link.url);
    say("link-local", link.local ? "Only this computer can follow this link. For a tablet, open this page by the computer's address on the network." : "");
    find("link-address", HTMLAnchorElement).href = link.url;
    drawCode(link.qr_code);
    find("link", HTMLDialogElement).showModal();
  } catch (error) {
    say("alert", /** @type {Error} */ (error).message);
  }
}

/**
 * @param {boolean[][]} rows
 * @returns {void}
 */
function drawCode(rows) {
  const canvas = Object.assign(find("link-code", HTMLCanvasElement), { width: rows.length, height: rows.length });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const [y, row] of rows.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    }
  }
}

find("question-form", HTMLFormElement).addEventListener("submit", async (event) => {
  event.preventDefault();
  const confirm = find("question-confirm", HTMLButtonElement);
  confirm.disabled = true;
  try {
    say("news", /** @type {{done: string}} */ (await confirmed()).done);
    question.close();
  } catch (error) {
    say("question-fault", /** @type {Error} */ (error).message);
  }
  confirm.disabled = false;
  await refresh();
});
find("question-cancel", HTMLElement).addEventListener("click", () => question.close());
find("link-close", HTMLElement).addEventListener("click", () => find("link", HTMLDialogElement).close());
find("link", HTMLElement).addEventListener("close", refresh);
find("enrol", HTMLElement).addEventListener("click", askToEnrol);
find("key", HTMLElement).replaceChildren(...Object.keys(letters).map((outcome) => make("span", markOf(outcome), inWords(outcome))));
document.addEventListener("visibilitychange", () => document.hidden || refresh());
setInterval(() => document.hidden || refresh(), 15_000);
refresh();
