// How much light the head and hair stop, on a grid that turns with them.
import { boundsOf } from './model.js';

/**
 * @typedef {object} Density
 * @property {number[]} low the grid's least corner
 * @property {number[]} size in cells
 * @property {number} cell metres
 * @property {Uint8Array} depths the optical depth across each cell, with 255 for 4
 */

/** @typedef {(x: number, y: number, z: number, area: number) => void} Block */

/**
 * @param {import('./model.js').Cloud} strands
 * @param {number} cell
 * @param {Block} block
 */
function castStrands({ count, place, traits }, cell, block) {
  const opacity = 0.7; // Much of the light that hits a hair carries on forward.
  let dice = 1;
  const roll = () => (dice = dice * 16807 % 2147483647) / 2147483647 - 0.5;
  for (let at = 0; at < 4 * count - 4; at += 4) {
    if (place[at + 3] === 0) continue;
    const x = place[at + 4] - place[at], y = place[at + 5] - place[at + 1], z = place[at + 6] - place[at + 2];
    const length = Math.sqrt(x * x + y * y + z * z), steps = Math.min(Math.ceil(length / cell), 8), scatter = traits[at];
    for (let step = 0.5; step < steps; step++) {
      const t = step / steps;
      block(place[at] + t * x + scatter * roll(), place[at + 1] + t * y + scatter * roll(), place[at + 2] + t * z + scatter * roll(), opacity * place[at + 3] * length / steps);
    }
  }
}

/**
 * Casts the skin from a little under its surface, so that it does not shade itself.
 * @param {import('./model.js').Model} model
 * @param {Block} block
 */
function castSkin({ surface: { place, way, traits }, corners }, block) {
  const opacity = 2.5, under = 0.0045;
  for (let i = 0; i < corners.length; i += 3) {
    const a = 4 * corners[i], b = 4 * corners[i + 1], c = 4 * corners[i + 2];
    if (traits[a] === 0) continue;
    const ux = place[b] - place[a], uy = place[b + 1] - place[a + 1], uz = place[b + 2] - place[a + 2];
    const vx = place[c] - place[a], vy = place[c + 1] - place[a + 1], vz = place[c + 2] - place[a + 2];
    const area = Math.hypot(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx) / 2;
    block(place[a] + (ux + vx) / 3 - under * way[a], place[a + 1] + (uy + vy) / 3 - under * way[a + 1], place[a + 2] + (uz + vz) / 3 - under * way[a + 2], opacity * area);
  }
}

/**
 * @param {import('./model.js').Model} model
 * @returns {Density}
 */
export function densityOf(model) {
  const margin = 0.02, mostCells = 2e6, bounds = boundsOf([model.singles, model.bundles]);
  const low = bounds.low.map((at) => at - margin), extent = bounds.high.map((at, k) => at + margin - low[k]);
  const cell = Math.max(0.0026, Math.cbrt(extent[0] * extent[1] * extent[2] / mostCells));
  const size = extent.map((metres) => Math.min(16 * Math.ceil(metres / cell / 16), 512)), [nx, ny, nz] = size;
  const sums = new Float32Array(nx * ny * nz);
  /** @type {Block} */
  const block = (x, y, z, area) => {
    const u = (x - low[0]) / cell - 0.5, v = (y - low[1]) / cell - 0.5, w = (z - low[2]) / cell - 0.5;
    if (!(u >= 0 && v >= 0 && w >= 0 && u < nx - 1 && v < ny - 1 && w < nz - 1)) return;
    const i = u | 0, j = v | 0, k = w | 0, depth = area / (cell * cell);
    for (let corner = 0; corner < 8; corner++) {
      const a = i + (corner & 1), b = j + (corner >> 1 & 1), c = k + (corner >> 2);
      sums[(c * ny + b) * nx + a] += depth * (1 - Math.abs(u - a)) * (1 - Math.abs(v - b)) * (1 - Math.abs(w - c));
    }
  };
  castStrands(model.singles, cell, block);
  castStrands(model.bundles, cell, block);
  castSkin(model, block);
  const depths = new Uint8Array(sums.length);
  for (let i = 0; i < sums.length; i++) depths[i] = Math.min(sums[i] * (255 / 4) + 0.5, 255);
  return { low, size, cell, depths };
}
