import { make } from "../dom.js";

/** @import { Answer } from "./outbox.js" */

/**
 * @typedef {{name: string, text: string, options?: {value: number, label?: string}[], line?: {low: string, high: string}, free_text?: boolean}} Item
 * @typedef {{words: Record<string, string>, longest_text: number}} Manner
 * @typedef {{parts: HTMLElement[], show: (answer: Answer) => void}} Control
 * @typedef {(answer: Answer) => void} Give
 */

/**
 * @param {Item} item
 * @param {Give} give
 * @returns {Control}
 */
function points(item, give) {
  const mostInARow = 7;
  const radios = (item.options ?? []).map((option) => {
    const radio = Object.assign(document.createElement("input"), { type: "radio", name: item.name, value: String(option.value) });
    radio.addEventListener("change", () => give({ value: option.value }));
    return { radio, label: make("label", radio, option.label || String(option.value)) };
  });
  const row = make("div", ...radios.map((each) => each.label));
  row.className = radios.length > mostInARow ? "points many" : "points";
  return { parts: [row], show: (answer) => radios.forEach(({ radio }) => (radio.checked = radio.value === String(answer.value))) };
}

/**
 * @param {Item} item
 * @param {Give} give
 * @param {Manner} manner
 * @returns {Control}
 */
function line(item, give, manner) {
  const slider = Object.assign(document.createElement("input"), { type: "range", min: "0", max: "100", className: "line", ariaLabel: item.text });
  slider.addEventListener("change", () => give({ value: slider.valueAsNumber }));
  // The place is taken from the touch itself, since not every browser moves a slider to where its track is touched.
  slider.addEventListener("click", (click) => {
    const markWidth = 10;
    const box = slider.getBoundingClientRect();
    const share = (click.clientX - box.left - markWidth / 2) / (box.width - markWidth);
    if (click.detail > 0) {
      give({ value: Math.round(100 * Math.min(1, Math.max(0, share))) });
    }
  });
  slider.addEventListener("input", () => slider.classList.remove("untouched"));
  const ends = Object.assign(make("div", make("span", item.line?.low ?? ""), make("span", item.line?.high ?? "")), { className: "ends" });
  const hint = Object.assign(make("p", manner.words.line), { className: "hint" });
  const show = (/** @type {Answer} */ answer) => {
    slider.value = String(answer.value ?? 50);
    slider.classList.toggle("untouched", answer.value === undefined);
  };
  return { parts: [slider, ends, hint], show };
}

/**
 * @param {Item} item
 * @param {Give} give
 * @param {Manner} manner
 * @returns {Control}
 */
function freeText(item, give, manner) {
  const box = Object.assign(document.createElement("textarea"), { maxLength: manner.longest_text, autocomplete: "off", spellcheck: false, ariaLabel: item.text });
  // A paste can bring in control characters, which the computer would refuse with all the rest.
  const typed = () => box.value.replace(/[^\P{Cc}\n\t]/gu, " ");
  box.addEventListener("input", () => give(typed().trim() ? { text: typed() } : {}));
  const show = (/** @type {Answer} */ answer) => {
    if (document.activeElement !== box) {
      box.value = answer.text ?? "";
    }
  };
  return { parts: [box], show };
}

/**
 * Returns an item's box, which has the class "answered" while it is.
 * @param {Item} item
 * @param {Answer} first
 * @param {Give} give
 * @param {Manner} manner
 * @returns {HTMLElement}
 */
export function boxFor(item, first, give, manner) {
  const box = make("fieldset", make("legend", item.text));
  const show = (/** @type {Answer} */ answer) => {
    control.show(answer);
    box.className = Object.keys(answer).length ? "answered" : "";
  };
  const take = (/** @type {Answer} */ answer) => {
    show(answer);
    give(answer);
  };
  const makeControl = item.free_text ? freeText : item.line ? line : points;
  const control = makeControl(item, take, manner);
  box.append(...control.parts);
  if (!item.free_text) {
    const clear = Object.assign(document.createElement("button"), { type: "button", className: "clear", textContent: manner.words.clear });
    clear.addEventListener("click", () => take({}));
    box.append(clear);
  }
  box.id = `item-${item.name}`;
  show(first);
  return box;
}
