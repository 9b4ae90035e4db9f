// Turns fingers, the wheel, keys and the page's buttons into changes of view.

const mostZoom = 4, zoomStep = 1.5, eighth = Math.PI / 4;

/** @returns {import('./painter.js').View} */
export const firstView = () => ({ turn: -0.38, zoom: 1, x: 0, y: 0 });

/**
 * Zooms by a factor, and brings what was under one place to another. Places run
 * from -1 to 1 across and up the canvas.
 * @param {import('./painter.js').View} view
 * @param {number} factor
 */
function zoomBy(view, factor, from = { x: 0, y: 0 }, to = from) {
  const zoom = Math.min(Math.max(view.zoom * factor, 1), mostZoom), slack = 1 - 1 / zoom;
  for (const axis of /** @type {const} */ (['x', 'y'])) {
    view[axis] = Math.min(Math.max(view[axis] + from[axis] / view.zoom - to[axis] / zoom, -slack), slack);
  }
  view.zoom = zoom;
}

/**
 * Zooms about the head, which is above the middle.
 * @param {import('./painter.js').View} view
 * @param {number} steps
 */
const stepZoom = (view, steps) => zoomBy(view, zoomStep ** steps, { x: 0, y: 0.3 });

/**
 * @param {HTMLCanvasElement} canvas
 * @param {MouseEvent} event
 */
function placeOf(canvas, { clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  return { x: 2 * (clientX - box.left) / box.width - 1, y: 1 - 2 * (clientY - box.top) / box.height };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import('./painter.js').View} view
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
function followFingers(canvas, view, changed, signal) {
  const tapMs = 350, tapPixels = 12;
  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();
  /** @type {PointerEvent | null} */
  let press = null; // while it may yet be a tap
  /** @type {PointerEvent | null} */
  let lastTap = null;
  const apart = (/** @type {PointerEvent} */ a, /** @type {PointerEvent} */ b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || fingers.size === 2) return;
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, placeOf(canvas, event));
    press = fingers.size === 1 ? event : null;
  }, { signal });
  canvas.addEventListener('pointermove', (event) => {
    const from = fingers.get(event.pointerId), to = placeOf(canvas, event);
    if (!from) return;
    if (press && apart(press, event) > tapPixels) press = null;
    const other = [...fingers.values()].find((finger) => finger !== from);
    fingers.set(event.pointerId, to);
    if (other) {
      const gap = (/** @type {typeof to} */ a) => Math.max(Math.hypot((a.x - other.x) * canvas.clientWidth, (a.y - other.y) * canvas.clientHeight), 1);
      const middle = (/** @type {typeof to} */ a) => ({ x: (a.x + other.x) / 2, y: (a.y + other.y) / 2 });
      zoomBy(view, gap(to) / gap(from), middle(from), middle(to));
    } else {
      view.turn += 2.5 * (to.x - from.x) / Math.sqrt(view.zoom);
      if (event.pointerType === 'mouse') zoomBy(view, 1, { x: 0, y: from.y }, { x: 0, y: to.y });
    }
    changed();
  }, { signal });
  canvas.addEventListener('pointerup', (event) => {
    if (!fingers.delete(event.pointerId)) return;
    const tap = press && event.timeStamp - press.timeStamp < tapMs ? press : null;
    const second = tap && lastTap && tap.timeStamp - lastTap.timeStamp < tapMs && apart(tap, lastTap) < 3 * tapPixels;
    lastTap = tap && !second ? event : null;
    if (second) {
      Object.assign(view, firstView());
      changed();
    }
  }, { signal });
  canvas.addEventListener('pointercancel', (event) => fingers.delete(event.pointerId), { signal });
  // One finger may scroll the page, and two may not.
  canvas.style.touchAction = 'pan-y';
  canvas.addEventListener('touchmove', (event) => {
    if (event.targetTouches.length > 1 && event.cancelable) event.preventDefault();
  }, { signal, passive: false });
}

/**
 * Changes a view as the user asks, until a signal.
 * @param {HTMLCanvasElement} canvas
 * @param {import('./painter.js').View} view
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function followGestures(canvas, view, changed, signal) {
  followFingers(canvas, view, changed, signal);
  /**
   * @param {Event} event
   * @param {() => void} change
   */
  const take = (event, change) => {
    event.preventDefault();
    change();
    changed();
  };
  canvas.addEventListener('wheel', (event) => {
    const pixels = Math.min(Math.max(event.deltaY * (event.deltaMode ? 16 : 1), -30), 30);
    if (event.ctrlKey) take(event, () => zoomBy(view, Math.exp(-pixels / 100), placeOf(canvas, event)));
  }, { signal, passive: false });

  const pan = (/** @type {number} */ y) => zoomBy(view, 1, { x: 0, y }, { x: 0, y: 0 });
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ArrowLeft: () => { view.turn -= eighth / 2; }, ArrowRight: () => { view.turn += eighth / 2; },
    ArrowUp: () => pan(0.25), ArrowDown: () => pan(-0.25),
    '+': () => stepZoom(view, 1), '=': () => stepZoom(view, 1), '-': () => stepZoom(view, -1),
  };
  canvas.tabIndex = 0;
  canvas.addEventListener('keydown', (event) => {
    const change = keys[event.key], scrolls = view.zoom === 1 && /Up|Down/.test(event.key);
    if (change && !scrolls && !event.ctrlKey && !event.metaKey && !event.altKey) take(event, change);
  }, { signal });

  /** @type {[string, string, (value: number) => void][]} */
  const buttons = [
    ['a', 'data-turn', (turn) => { view.turn = turn; }],
    ['#controls ', 'data-step', (steps) => { view.turn += steps * eighth; }],
    ['#controls ', 'data-zoom', (steps) => stepZoom(view, steps)],
  ];
  for (const [scope, attribute, change] of buttons) {
    for (const button of document.querySelectorAll(`${scope}[${attribute}]`)) {
      button.addEventListener('click', (event) => take(event, () => change(Number(button.getAttribute(attribute)))), { signal });
    }
  }
}
