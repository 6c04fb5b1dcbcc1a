import { find, make } from "./dom.js";

/**
 * @typedef {{date: string, hour: number, visitors: number, minutes: number}} Hour
 * @typedef {{today: string, hours: Hour[]}} Visitors
 */

const shownDays = 14;
const millisecondsInADay = 24 * 60 * 60 * 1000;

/**
 * Makes a cell with the visitors of some hours, over their minutes.
 * @param {Hour[]} hours
 * @returns {HTMLElement}
 */
function cell(hours) {
  const visitors = hours.reduce((sum, hour) => sum + hour.visitors, 0);
  const minutes = hours.reduce((sum, hour) => sum + hour.minutes, 0);
  return visitors ? make("td", make("strong", String(visitors)), make("small", `${minutes.toFixed(0)} min`)) : make("td");
}

/**
 * Shows a row for each of the last days, and a column for each hour in which they had a visitor.
 * @param {Visitors} figures
 * @returns {void}
 */
export function showVisitors({ today, hours }) {
  const days = Array.from({ length: shownDays }, (_, ago) => new Date(Date.parse(today) - ago * millisecondsInADay).toISOString().slice(0, 10));
  const recent = hours.filter((hour) => days.includes(hour.date));
  const columns = [...new Set(recent.map((hour) => hour.hour))].sort((a, b) => a - b);
  const row = (/** @type {string} */ label, /** @type {Hour[]} */ some) =>
    make("tr", make("th", label), cell(some), ...columns.map((column) => cell(some.filter((hour) => hour.hour === column))));
  find("visitors", HTMLTableElement).replaceChildren(
    make("tr", make("th", "Day"), make("th", "All day"), ...columns.map((column) => make("th", `${String(column).padStart(2, "0")}:00`))),
    ...days.map((day) => row(day, recent.filter((hour) => hour.date === day))),
    row(`${shownDays} days`, recent),
  );
  find("visitors-box", HTMLElement).hidden = false;
}
