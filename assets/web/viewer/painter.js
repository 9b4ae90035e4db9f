// Draws a model in the kiosk's steps: shadows, backdrop, surface, strands, tone.
import { densityOf } from './density.js';
import { bind, compile, drawInto, newFilm, newTexture, units } from './gl.js';
import { cloudWidth } from './model.js';

/**
 * @typedef {object} View
 * @property {number} turn radians
 * @property {number} zoom from 1
 * @property {number} x the point in the middle, in half widths of the whole picture
 * @property {number} y likewise, in half heights
 */

/**
 * @param {WebGL2RenderingContext} gl
 * @param {import('./model.js').Cloud} cloud
 */
function upload(gl, { count, place, way, paint, traits }) {
  const lines = place.length / 4 / cloudWidth;
  const textures = [place, way, paint, traits].map((values) => {
    const texture = newTexture(gl, values === place ? gl.RGBA32F : gl.RGBA16F, cloudWidth, lines);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, cloudWidth, lines, gl.RGBA, gl.FLOAT, values);
    return texture;
  });
  const shadows = newTexture(gl, gl.RGBA8, cloudWidth, lines);
  return { count, lines, textures: [...textures, shadows], shadowTarget: drawInto(gl, shadows) };
}

/**
 * Returns the grid's uniforms.
 * @param {WebGL2RenderingContext} gl
 * @param {import('./density.js').Density} density
 */
function uploadDensity(gl, { low, size, cell, depths }) {
  gl.activeTexture(gl.TEXTURE0 + units.density);
  gl.bindTexture(gl.TEXTURE_3D, gl.createTexture());
  gl.texStorage3D(gl.TEXTURE_3D, 4, gl.R8, size[0], size[1], size[2]);
  gl.texSubImage3D(gl.TEXTURE_3D, 0, 0, 0, 0, size[0], size[1], size[2], gl.RED, gl.UNSIGNED_BYTE, depths);
  gl.generateMipmap(gl.TEXTURE_3D);
  gl.texParameteri(gl.TEXTURE_3D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R]) gl.texParameteri(gl.TEXTURE_3D, axis, gl.CLAMP_TO_EDGE);
  return { grid: [...low, cell], gridSize: size.map((cells) => cells * cell) };
}

/**
 * Weighs by width, so that tips count for little.
 * @param {import('./model.js').Cloud} strands
 */
function meanWidth({ count, place }) {
  let sum = 0, squares = 0;
  for (let i = 0; i < count; i++) {
    sum += place[4 * i + 3];
    squares += place[4 * i + 3] ** 2;
  }
  return squares / (sum || 1);
}

/** A picture is begun, given its strands at once or over several frames, and then shown. */
export class Painter {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {import('./model.js').Model} model
   */
  constructor(gl, model) {
    this.gl = gl;
    this.stage = model.stage;
    this.use = {
      shadow: compile(gl, shaders.shadow), backdrop: compile(gl, shaders.backdrop), surface: compile(gl, shaders.surface),
      strands: compile(gl, shaders.strands), develop: compile(gl, shaders.develop),
    };
    this.grid = uploadDensity(gl, densityOf(model));
    this.surface = upload(gl, model.surface);
    this.singles = upload(gl, model.singles);
    this.bundles = upload(gl, model.bundles);
    this.bundleWidth = meanWidth(model.bundles);
    this.pixel = 1; // metres
    this.corners = model.corners.length;
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, model.corners, gl.STATIC_DRAW);
    this.film = newFilm(gl, 1, 1);
    this.litTurn = NaN;
    /** @type {Record<string, number[]>} */
    this.camera = {};
  }

  /**
   * Returns how many copies of each bundle fit a number of points. Copies much finer
   * than a pixel would fall between its samples.
   * @param {number} points
   */
  copiesWithin(points) {
    const finest = Math.max(0.4 * this.pixel, 0.0001);
    return Math.max(Math.min(Math.floor(points / (this.bundles.count || 1)), Math.ceil(this.bundleWidth / finest)), 1);
  }

  /**
   * Draws all but the hair.
   * @param {View} view
   * @param {number} width pixels
   * @param {number} height
   */
  begin(view, width, height) {
    const { gl, stage } = this;
    if (this.film.width !== width || this.film.height !== height) {
      this.film.release();
      this.film = newFilm(gl, width, height);
    }
    // As render.Frame.Camera: a tall picture gains cape below, rather than air above.
    const perMetre = Math.min(width / stage.width, height / stage.height), middle = stage.middle - 0.2 * (height / perMetre - stage.height);
    const across = 2 * perMetre / width, up = 2 * perMetre / height;
    this.pixel = 1 / (perMetre * view.zoom);
    this.camera = {
      chair: [Math.cos(view.turn), Math.sin(view.turn), this.pixel],
      lens: [across * view.zoom, up * view.zoom, view.x / across, middle + view.y / up],
    };
    if (this.litTurn !== view.turn) this.castShadows();
    this.litTurn = view.turn;

    gl.bindFramebuffer(gl.FRAMEBUFFER, this.film.target);
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.use.backdrop(this.camera);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.enable(gl.DEPTH_TEST);
    this.use.surface({ ...this.camera, skin: [stage.exposure, stage.fill, stage.sheen] });
    this.select(this.surface.textures);
    gl.drawElements(gl.TRIANGLES, this.corners, gl.UNSIGNED_INT, 0);
    gl.disable(gl.DEPTH_TEST);
  }

  /**
   * Draws some of the copies of every bundle.
   * @param {number} first
   * @param {number} count
   * @param {number} all
   */
  addCopies(first, count, all) {
    this.drawStrands(this.bundles, [first, all, 0], count);
  }

  /** Blends in the finest strands, and puts the picture on the canvas. */
  show() {
    const { gl, film } = this;
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthMask(false);
    this.drawStrands(this.singles, [0, 1, this.pixel], 1);
    gl.depthMask(true);
    gl.disable(gl.BLEND);
    film.resolve();
    if (gl.canvas.width !== film.width || gl.canvas.height !== film.height) Object.assign(gl.canvas, { width: film.width, height: film.height });
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    this.use.develop({});
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  castShadows() {
    const { gl } = this;
    for (const cloud of [this.surface, this.singles, this.bundles]) {
      this.use.shadow({ ...this.camera, ...this.grid, rays: cloud === this.surface ? [4, 0.8, 0.5] : [1, 0, 1.2] });
      this.select(cloud.textures.slice(0, units.shadows));
      gl.bindFramebuffer(gl.FRAMEBUFFER, cloud.shadowTarget);
      gl.viewport(0, 0, cloudWidth, cloud.lines);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
  }

  /**
   * @param {ReturnType<typeof upload>} cloud
   * @param {number[]} copies as strands.glsl has it
   * @param {number} count
   */
  drawStrands(cloud, copies, count) {
    const { gl } = this;
    gl.enable(gl.DEPTH_TEST);
    this.use.strands({ ...this.camera, copies });
    this.select(cloud.textures);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 2 * cloud.count, count);
    gl.disable(gl.DEPTH_TEST);
  }

  /** @param {WebGLTexture[]} textures in the order of their units */
  select(textures) {
    for (let unit = 0; unit <= units.shadows; unit++) bind(this.gl, unit, textures[unit] ?? null);
  }
}
