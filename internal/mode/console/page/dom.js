/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

/**
 * Shows text as text, and hides the element if there is none.
 * @param {string} id
 * @param {string | undefined} text
 * @param {string} className
 * @returns {void}
 */
export function say(id, text, className = "") {
  const element = find(id, HTMLElement);
  if (element.textContent !== (text ?? "")) {
    element.textContent = text ?? "";
  }
  element.hidden = !text;
  element.className = className;
}

/**
 * @param {string} tag
 * @param {(string | Node)[]} parts
 * @returns {HTMLElement}
 */
export function make(tag, ...parts) {
  const element = document.createElement(tag);
  element.append(...parts);
  return element;
}

/**
 * Returns a cleared pen that draws in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
export function freshPen(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = "12px system-ui, sans-serif";
  pen.lineJoin = "round";
  return pen;
}

/**
 * @param {number} seconds
 * @returns {string}
 */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
