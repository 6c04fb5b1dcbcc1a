import { find, freshPen } from "./dom.js";

/** @import { Person, Point, Village } from "./api.js" */

const canvas = find("map", HTMLCanvasElement);
const ground = new Image();

/** @type {{person: Person, x: number, y: number}[]} */
let drawn = [];

/**
 * Returns whoever is drawn nearest to a click.
 * @param {MouseEvent} click
 * @returns {Person | undefined}
 */
export function personAt(click) {
  const distance = (/** @type {{x: number, y: number}} */ p) => Math.hypot(p.x - click.offsetX, p.y - click.offsetY);
  return drawn.filter((p) => distance(p) < 30).sort((a, b) => distance(a) - distance(b))[0]?.person;
}

/**
 * @param {Village} village
 * @param {boolean} whole the valley, and not just the village
 * @returns {void}
 */
export function drawMap(village, whole) {
  const source = `api/map.png?valley=${village.valley}`;
  if (ground.getAttribute("src") !== source) {
    ground.src = source;
  }
  const pen = freshPen(canvas);
  const [width, height, half] = [canvas.clientWidth, canvas.clientHeight, village.extent_m / 2];
  const [midX, midZ] = whole ? [half, half] : village.green;
  const reach = Math.max(70, ...village.people.filter((p) => !p.goat).map(({ at }) => 1.1 * Math.hypot(at[0] - midX, at[1] - midZ)));
  const scale = Math.min(width, height) / 2 / (whole ? half : Math.min(half, 50 * Math.ceil(reach / 50)));
  /** @type {(at: Point) => Point} */
  const place = ([x, z]) => [width / 2 + (x - midX) * scale, height / 2 + (z - midZ) * scale];
  /** @type {(corners: Point[], fill: string) => void} */
  const shape = (corners, fill) => {
    pen.beginPath();
    corners.forEach((corner) => pen.lineTo(...corner));
    pen.closePath();
    pen.fillStyle = fill;
    pen.fill();
  };

  if (ground.complete && ground.naturalWidth) {
    pen.drawImage(ground, ...place([0, 0]), 2 * half * scale, 2 * half * scale);
  }
  pen.strokeStyle = "#2d2a26";
  for (const { form, finished, corners } of village.structures) {
    shape(corners.map(place), form !== "building" ? "#c9b083" : finished ? "#b5533c" : "#fdfbf6");
    if (form === "building") {
      pen.stroke();
    }
  }
  drawn = village.people.map((person) => ({ person, x: place(person.at)[0], y: place(person.at)[1] }));
  for (const { person, x, y } of drawn) {
    const chosen = person.id === village.inspection?.id && person.goat === village.inspection.goat;
    pen.beginPath();
    pen.arc(x, y, chosen ? 8 : 4, 0, 2 * Math.PI);
    pen.fillStyle = chosen ? "#ffd23f" : person.goat ? "#ffffff" : "#56b4e9";
    pen.fill();
    pen.stroke();
  }
  // A rider who is off the map is held at its edge.
  const [x, y] = place(village.rider);
  pen.translate(Math.min(Math.max(x, 10), width - 10), Math.min(Math.max(y, 10), height - 10));
  pen.rotate(village.heading_rad);
  shape([[0, -11], [8, 8], [0, 4], [-8, 8]], "#fdfbf6");
  pen.lineWidth = 2;
  pen.stroke();
}
