import { find, make, say } from "./dom.js";

/** @import { Person, Village } from "./api.js" */

export const chooser = find("who", HTMLSelectElement);

/**
 * @param {Person} person
 * @returns {string} the body that asks to inspect them
 */
export function choiceOf({ id, goat }) {
  return JSON.stringify({ id, goat });
}

/**
 * @param {Village} village
 * @returns {void}
 */
export function showInspection({ people, inspection }) {
  // A list that is rebuilt closes under the finger.
  if (document.activeElement !== chooser) {
    const label = (/** @type {Person} */ p) => (p.goat ? `Goat ${p.id}` : `${p.name} (${p.job})`);
    chooser.replaceChildren(new Option("Choose someone, here or on the map", "{}"), ...people.map((p) => new Option(label(p), choiceOf(p))));
    chooser.value = inspection ? choiceOf(inspection) : "{}";
  }
  const list = find("verdicts", HTMLOListElement);
  const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 4;
  list.replaceChildren(...(inspection?.verdicts ?? []).map(({ rule, name, at, failed }) => {
    const item = make("li", make("code", failed ? `✗ ${failed}` : "✓ fired"), `${rule}. ${name || at}`);
    return Object.assign(item, { title: at, className: failed ? "" : "fired" });
  }));
  if (atEnd) {
    list.scrollTop = list.scrollHeight;
  }
  say("about", inspection && [
    `Energy ${inspection.energy.toFixed(2)}, satiety ${inspection.satiety.toFixed(2)}. Symbols: ${inspection.symbols.join(", ") || "none"}`,
    ...Object.entries(inspection.kept).map(([call, value]) => `${call}: ${value}`),
    `Fired: ${inspection.verdicts.filter((v) => !v.failed).map((v) => `${v.rule}. ${v.name}`)[0] ?? "no rule"}`,
    inspection.says && `“${inspection.says}”`,
  ].join("\n"));
}
