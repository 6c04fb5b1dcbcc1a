import { clock, find, freshPen } from "./dom.js";

/** @import { Status } from "./api.js" */
/** @typedef {{key: "cadence_rpm" | "power_w" | "target_w" | "hr_bpm", colour: string, dashes?: number[]}} Curve */

export const shownSeconds = 300;

/** @type {{id: string, step: number, curves: Curve[]}[]} */
const charts = [
  { id: "cadence-chart", step: 40, curves: [{ key: "cadence_rpm", colour: "#009e73" }] },
  { id: "power-chart", step: 50, curves: [{ key: "power_w", colour: "#0072b2" }, { key: "target_w", colour: "#2d2a26", dashes: [3, 4] }] },
  { id: "pulse-chart", step: 60, curves: [{ key: "hr_bpm", colour: "#d55e00" }] },
];

/**
 * @param {Status[]} statuses oldest first
 * @param {number[]} marks the times of markers
 * @returns {void}
 */
export function drawCharts(statuses, marks) {
  const now = statuses.at(-1)?.t_s ?? 0;
  const span = Math.min(shownSeconds, 60 * Math.ceil((now + 1) / 60));
  const from = Math.max(0, now - span);
  for (const { id, step, curves } of charts) {
    const canvas = find(id, HTMLCanvasElement);
    const pen = freshPen(canvas);
    const [left, right, top, bottom] = [30, canvas.clientWidth - 14, 8, canvas.clientHeight - 18];
    const most = Math.max(...curves.flatMap(({ key }) => statuses.map((s) => s[key] ?? 0)), 0);
    const grid = step * Math.max(1, Math.ceil(most / step / 3));
    const x = (/** @type {number} */ t) => left + ((right - left) * (t - from)) / span;
    const y = (/** @type {number} */ value) => bottom - ((bottom - top) * value) / (3 * grid);

    pen.textAlign = "right";
    for (let value = 0; value <= 3 * grid; value += grid) {
      pen.fillStyle = "#e4dcc8";
      pen.fillRect(left, y(value), right - left, 1);
      pen.fillStyle = "#6b645a";
      pen.fillText(String(value), left - 5, y(value) + 4);
    }
    pen.textAlign = "center";
    for (let t = 60 * Math.ceil(from / 60); t <= from + span; t += span > 120 ? 60 : 30) {
      pen.fillText(clock(t), x(t), bottom + 15);
    }
    pen.fillStyle = "#cc79a7";
    for (const t of marks.filter((mark) => mark >= from)) {
      pen.fillRect(x(t), top, 1, bottom - top);
    }
    for (const { key, colour, dashes = [] } of curves) {
      pen.beginPath();
      let lastKnown = -Infinity;
      for (const s of statuses.filter((each) => each.t_s >= from)) {
        const value = s[key];
        if (value !== undefined) {
          pen[s.t_s - lastKnown < 2 ? "lineTo" : "moveTo"](x(s.t_s), y(value));
        }
        lastKnown = value === undefined ? -Infinity : s.t_s;
      }
      Object.assign(pen, { strokeStyle: colour, lineWidth: dashes.length ? 1 : 2 });
      pen.setLineDash(dashes);
      pen.stroke();
    }
  }
}
