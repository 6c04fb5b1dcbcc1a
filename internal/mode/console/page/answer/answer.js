import { find, say } from "../dom.js";
import { boxFor } from "./items.js";
import { flush, request, send, watch } from "./outbox.js";

/** @import { Item, Manner } from "./items.js" */
/** @import { Answer } from "./outbox.js" */

/**
 * @typedef {{name: string, title?: string, intro?: string, items: Item[]}} Form
 * @typedef {Manner & {participant: string, form?: Form, answers: Record<string, Answer>, left: number}} Paper
 */

const sheet = find("form", HTMLFormElement);
/** @type {Paper | undefined} */
let paper;

/**
 * Takes the questions off the screen, so that whoever picks the tablet up next sees no answer.
 * @param {string} message
 * @returns {void}
 */
function showOnly(message) {
  find("items", HTMLElement).replaceChildren();
  sheet.hidden = true;
  for (const id of ["title", "intro", "saved"]) {
    say(id, "");
  }
  say("message", message);
}

/**
 * @param {Error} refusal
 * @returns {void}
 */
function showRefusal(refusal) {
  showOnly(refusal.message);
}

/**
 * @param {Paper} now
 * @param {Form} form
 * @returns {void}
 */
function showForm(now, form) {
  const given = new Map(Object.entries(now.answers));
  const boxes = form.items.map((item) => {
    const give = (/** @type {Answer} */ answer) => send({ form: form.name, answers: { [item.name]: answer }, finishes: false }).catch(showRefusal);
    return boxFor(item, given.get(item.name) ?? {}, give, now);
  });
  showOnly("");
  say("title", form.title);
  say("intro", form.intro);
  say("unanswered", "");
  say("finish", now.left > 1 ? now.words.next : now.words.finish);
  find("items", HTMLElement).replaceChildren(...boxes);
  sheet.hidden = false;
  scrollTo(0, 0);
  find("title", HTMLElement).focus();
}

/** @returns {Promise<void>} */
async function load() {
  await flush();
  paper = /** @type {Paper} */ (await (await request("paper")).json());
  document.documentElement.lang = paper.words.language;
  say("participant", paper.participant);
  if (paper.form) {
    showForm(paper, paper.form);
  } else {
    showOnly(paper.words.done);
  }
}

/**
 * Points once to the items with no answer. No one has to answer, and free text is left to those who have something to say.
 * @param {Paper} now
 * @returns {boolean} whether it did
 */
function remind(now) {
  const open = [...sheet.querySelectorAll("fieldset:not(.answered)")].filter((box) => !box.querySelector("textarea"));
  if (!open.length || !find("unanswered", HTMLElement).hidden) {
    return false;
  }
  open.forEach((box) => box.classList.add("unanswered"));
  say("unanswered", now.words.unanswered);
  open[0].scrollIntoView({ block: "center" });
  return true;
}

sheet.addEventListener("submit", (event) => {
  event.preventDefault();
  if (paper?.form && !remind(paper)) {
    showOnly(paper.words.saving);
    send({ form: paper.form.name, answers: {}, finishes: true }).then(load).catch(showRefusal);
  }
});
watch((progress) => say("saved", paper?.words[progress], progress));
addEventListener("hashchange", () => location.reload());
load().catch(showRefusal);
