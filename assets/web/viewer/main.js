// Shows a handoff's .glb with WebGL 2, as the kiosk draws it. If anything fails,
// the page keeps its still picture.
import { firstView, followGestures } from './gestures.js';
import { readModel } from './model.js';
import { Painter } from './painter.js';

const mostPixels = 1_200_000;
/** Points of hair drawn in one frame, and in the whole of a picture at rest. */
const framePoints = 480_000, restPoints = 3_000_000;
/** How long a view must stand before it is refined, and the longest a moving frame should take. */
const restMs = 150, slowMs = 45;

const nextFrame = () => new Promise(requestAnimationFrame);

/** Draws a quick picture when the view changes, then a fine one, and then nothing. */
class Viewer {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Painter} painter
   * @param {AbortController} life
   */
  constructor(canvas, painter, life) {
    this.canvas = canvas;
    this.painter = painter;
    this.life = life;
    this.view = firstView();
    this.shown = '';
    this.busy = false;
    this.effort = 1; // the share of framePoints that this phone can draw smoothly
  }

  /** The pixels to draw: at least two to each of the page's, as hair is finer than those. */
  size() {
    const { clientWidth, clientHeight } = this.canvas;
    const scale = Math.min(Math.max(devicePixelRatio, 2), Math.sqrt(mostPixels / (clientWidth * clientHeight)));
    return [clientWidth, clientHeight].map((side) => Math.max(Math.round(side * scale), 1));
  }

  wanted() {
    return JSON.stringify([this.view, this.size()]);
  }

  stale() {
    return this.wanted() !== this.shown && !this.life.signal.aborted;
  }

  async update() {
    if (this.busy || !this.stale()) return;
    this.busy = true;
    try {
      while (this.stale()) {
        await this.drawQuickly();
        for (const since = performance.now(); !this.stale() && performance.now() - since < restMs;) await nextFrame();
        if (!this.stale()) await this.refine();
      }
    } catch (error) {
      this.life.abort(error);
    }
    this.busy = false;
  }

  async drawQuickly() {
    const { painter, canvas, view } = this, [width, height] = this.size(), start = performance.now();
    this.shown = this.wanted();
    painter.begin(view, width, height);
    const copies = painter.copiesWithin(framePoints * this.effort);
    painter.addCopies(0, copies, copies);
    painter.show();
    Object.assign(canvas.dataset, { turn: view.turn, zoom: view.zoom, quality: 'quick' });
    await nextFrame();
    this.effort = Math.min(Math.max(this.effort * (performance.now() - start > slowMs ? 0.8 : 1.02), 0.2), 1);
  }

  /** Draws out of sight, a frame's worth at a time, so that a touch never waits long. */
  async refine() {
    const { painter } = this, [width, height] = this.size();
    const all = painter.copiesWithin(restPoints), each = painter.copiesWithin(framePoints * this.effort);
    painter.begin(this.view, width, height);
    for (let first = 0; first < all; first += each) {
      await this.drawn();
      if (this.stale() || this.life.signal.aborted) return;
      painter.addCopies(first, Math.min(each, all - first), all);
    }
    painter.show();
    this.canvas.dataset.quality = 'fine';
  }

  /** Waits until the GPU has done all that it was given. */
  async drawn() {
    const { gl } = this.painter, fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    do await nextFrame();
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
    gl.deleteSync(fence);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {AbortController} life ends the 3D view
 */
async function start(canvas, life) {
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  if (!gl) return;
  const { signal } = life, controls = document.getElementById('controls');
  /** @param {boolean} live */
  const reveal = (live) => {
    for (const element of [canvas, controls]) if (element) element.hidden = !live;
  };
  signal.addEventListener('abort', () => reveal(false));
  canvas.addEventListener('webglcontextlost', () => life.abort('the WebGL context was lost'));

  const response = await fetch(/** @type {HTMLAnchorElement} */ (document.getElementById('model')).href, { signal });
  if (!response.ok) throw new Error(`the model's address answered ${response.status}`);
  const model = readModel(await response.arrayBuffer());
  await nextFrame(); // Lets the page scroll between two long steps.
  const viewer = new Viewer(canvas, new Painter(gl, model), life);
  signal.throwIfAborted();
  reveal(true);
  followGestures(canvas, viewer.view, () => viewer.update(), signal);
  new ResizeObserver(() => viewer.update()).observe(canvas);
  await viewer.update();
}

// The card and the stills come first.
addEventListener('load', () => {
  const life = new AbortController();
  life.signal.addEventListener('abort', () => console.warn('No 3D view:', life.signal.reason));
  start(/** @type {HTMLCanvasElement} */ (document.getElementById('viewer')), life).catch((error) => life.abort(error));
});
