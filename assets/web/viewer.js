// Draws a handoff's .glb with WebGL 2, lit as the kiosk lights it. Without WebGL
// the page keeps its still pictures.

/**
 * @typedef {{attributes: Record<string, number>, indices: number}} Primitive
 * @typedef {{name: string, primitives: Primitive[], extras?: {strand_width: number}}} Mesh
 * @typedef {{bufferView: number, min: number[], max: number[]}} Accessor
 * @typedef {{meshes: Mesh[], accessors: Accessor[], bufferViews: {byteOffset: number, byteLength: number}[]}} Gltf
 * @typedef {{gltf: Gltf, bytes: (accessor: number) => ArrayBuffer}} Model
 * @typedef {{program: WebGLProgram, draw: () => void}} Part
 */

const shared = `#version 300 es
precision highp float;
uniform vec3 view; // turn, height of the middle, zoom
const vec3 lights[4] = vec3[](vec3(-.46, .5, .74), vec3(.55, .02, .83), vec3(-.35, .86, -.36), vec3(.8, .3, -.52));
const float powers[4] = float[](.9, .3, .3, .35);
const vec3 toEye = vec3(0, 0, 1);
out vec3 radiance;
vec3 turned(vec3 p) {
  float c = cos(view.x), s = sin(view.x);
  return vec3(c * p.x + s * p.z, p.y, c * p.z - s * p.x);
}
vec4 projected(vec3 p) {
  float w = 1. - p.z / 1.35;
  return vec4(p.x * view.z, (p.y - view.y * w) * view.z, -p.z * w, w);
}
`;

const surfaceShader = `${shared}
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 colour;
layout(location = 2) in vec3 normal;
void main() {
  vec3 n = turned(normal);
  radiance = .17 * colour;
  for (int i = 0; i < 4; i++) {
    vec3 lit = max(dot(n, lights[i]) + vec3(.2, .13, .1), 0.) * .85;
    radiance += powers[i] * (colour * lit + .03 * pow(max(dot(n, normalize(lights[i] + toEye)), 0.), 18.));
  }
  gl_Position = projected(turned(position));
}`;

// One instance is one segment. The file holds fewer strands than the kiosk draws,
// so each is drawn as several finer ones side by side.
const strandShader = `${shared}
layout(location = 0) in vec3 from;
layout(location = 1) in vec3 fromColour;
layout(location = 2) in vec4 fromWay; // tangent, and a number for the strand that is 0 at its tip
layout(location = 3) in vec3 to;
layout(location = 4) in vec3 toColour;
layout(location = 5) in vec4 toWay;
uniform vec3 strand; // width, how far copies spread, gloss
float lobe(float x, float deviation) { return exp(-.5 * x * x / (deviation * deviation)); }
void main() {
  int corner = int[](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];
  bool far = corner > 1;
  vec3 dice = fract(sin(vec3(12.9, 78.2, 37.7) * (fromWay.w + float(gl_VertexID / 6))) * 437.58) - .5;
  vec3 tangent = turned(far ? toWay.xyz : fromWay.xyz), colour = (far ? toColour : fromColour) * (1. + .5 * dice.x);
  float width = strand.x * (far && toWay.w == 0. ? .3 : 1.);
  vec3 p = turned((far ? to : from) + strand.y * dice.yzx) + normalize(cross(tangent, toEye)) * width * (float(corner & 1) - .5);
  radiance = .2 * colour;
  for (int i = 0; i < 4; i++) {
    float along = dot(tangent, lights[i]), off = along + tangent.z + .2 * dice.y, facing = .55 + .45 * lights[i].z;
    radiance += powers[i] * facing * (colour * (.08 + .42 * sqrt(max(1. - along * along, 0.)) + .5 * lobe(off - .14, .24)) + strand.z * lobe(off + .07, .12));
  }
  gl_Position = fromWay.w == 0. ? vec4(0) : projected(p);
}`;

const toneShader = `#version 300 es
precision highp float;
in vec3 radiance;
out vec4 pixel;
void main() {
  vec3 x = radiance;
  pixel = vec4(sqrt(clamp(x * (2.3 * x + .3) / (x * (2.2 * x + .9) + .36), 0., 1.)), 1);
}`;

/**
 * @param {ArrayBuffer} file
 * @returns {Model}
 */
function readModel(file) {
  const textLength = new DataView(file).getUint32(12, true);
  /** @type {Gltf} */
  const gltf = JSON.parse(new TextDecoder().decode(file.slice(20, 20 + textLength)));
  return {
    gltf,
    bytes(accessor) {
      const { byteOffset, byteLength } = gltf.bufferViews[gltf.accessors[accessor].bufferView];
      const start = 28 + textLength + byteOffset;
      return file.slice(start, start + byteLength);
    },
  };
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string} vertexSource
 * @returns {WebGLProgram}
 */
function compile(gl, vertexSource) {
  const program = gl.createProgram();
  for (const [kind, source] of new Map([[Number(gl.VERTEX_SHADER), vertexSource], [gl.FRAGMENT_SHADER, toneShader]])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`shader: ${gl.getProgramInfoLog(program)}`);
  return program;
}

/**
 * Feeds positions, colours and a third attribute to a new vertex array. With
 * segments, each instance gets one point and the next.
 * @param {WebGL2RenderingContext} gl
 * @param {Model} model
 * @param {Primitive} primitive
 * @param {BufferSource} third
 * @param {boolean} segments
 * @returns {WebGLVertexArrayObject}
 */
function feed(gl, model, primitive, third, segments) {
  const vertices = gl.createVertexArray();
  gl.bindVertexArray(vertices);
  [
    { data: model.bytes(primitive.attributes.POSITION), size: 3, type: gl.FLOAT, stride: 12 },
    { data: model.bytes(primitive.attributes.COLOR_0), size: 3, type: gl.UNSIGNED_SHORT, stride: 8 },
    { data: third, size: segments ? 4 : 3, type: gl.FLOAT, stride: segments ? 16 : 12 },
  ].forEach(({ data, size, type, stride }, slot) => {
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, data, gl.STATIC_DRAW);
    for (const end of segments ? [0, 1] : [0]) {
      gl.enableVertexAttribArray(slot + 3 * end);
      gl.vertexAttribPointer(slot + 3 * end, size, type, true, stride, stride * end);
      gl.vertexAttribDivisor(slot + 3 * end, Number(segments));
    }
  });
  return vertices;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {Model} model
 * @param {Mesh} mesh
 * @returns {Part}
 */
function surfacePart(gl, model, { primitives: [primitive] }) {
  const vertices = feed(gl, model, primitive, model.bytes(primitive.attributes.NORMAL), false);
  const corners = model.bytes(primitive.indices);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, corners, gl.STATIC_DRAW);
  return {
    program: compile(gl, surfaceShader),
    draw() {
      gl.bindVertexArray(vertices);
      gl.drawElements(gl.TRIANGLES, corners.byteLength / 4, gl.UNSIGNED_INT, 0);
    },
  };
}

/**
 * @param {Float32Array} points
 * @param {Uint32Array} ends the two points of each segment
 * @returns {Float32Array<ArrayBuffer>} the fromWay of each point
 */
function findWays(points, ends) {
  const ways = new Float32Array(points.length / 3 * 4);
  let strand = 0;
  for (let i = 0; i < ends.length; i += 2) {
    const from = ends[i], to = ends[i + 1];
    if (from !== ends[i - 1]) strand = 1 + 50 * ((from * 0.618) % 1);
    ways[4 * from + 3] = strand;
    for (let axis = 0; axis < 3; axis++) {
      const step = points[3 * to + axis] - points[3 * from + axis];
      ways[4 * from + axis] += step;
      ways[4 * to + axis] += step;
    }
  }
  for (let i = 0; i < ways.length; i += 4) {
    const length = Math.hypot(ways[i], ways[i + 1], ways[i + 2]) || 1;
    for (let axis = 0; axis < 3; axis++) ways[i + axis] /= length;
  }
  return ways;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {Model} model
 * @param {Mesh} mesh
 * @returns {Part}
 */
function strandPart(gl, model, { name, primitives: [primitive], extras }) {
  const mostSegments = 700_000;
  const points = new Float32Array(model.bytes(primitive.attributes.POSITION));
  const vertices = feed(gl, model, primitive, findWays(points, new Uint32Array(model.bytes(primitive.indices))), true);
  const segments = points.length / 3 - 1, width = extras?.strand_width ?? 0;
  const spread = name === 'beard' ? 0.002 : 0.0035; // A beard keeps off the lips.
  const copies = Math.max(1, Math.min(Math.floor(mostSegments / segments), Math.round(width / 0.0004)));
  const program = compile(gl, strandShader);
  gl.useProgram(program);
  gl.uniform3f(gl.getUniformLocation(program, 'strand'), Math.min(0.8 * width / copies, 0.001), copies > 1 ? spread : 0, name === 'hair' ? 0.05 : 0);
  return {
    program,
    draw() {
      gl.bindVertexArray(vertices);
      gl.drawArraysInstanced(gl.TRIANGLES, 0, 6 * copies, segments);
    },
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {WebGL2RenderingContext} gl
 * @param {Model} model
 */
function show(canvas, gl, model) {
  const parts = model.gltf.meshes.map((mesh) => (mesh.name === 'head' ? surfacePart : strandPart)(gl, model, mesh));
  const boxes = model.gltf.meshes.filter((mesh) => mesh.name !== 'head').map((mesh) => model.gltf.accessors[mesh.primitives[0].attributes.POSITION]);
  const top = Math.max(0.11, ...boxes.map((box) => box.max[1])) + 0.035, bottom = Math.min(-0.19, ...boxes.map((box) => box.min[1])) - 0.02;
  let turn = -0.38, waiting = false;

  function draw() {
    waiting = false;
    const side = Math.round(canvas.clientWidth * 2);
    if (canvas.width !== side) canvas.width = canvas.height = side;
    gl.viewport(0, 0, side, side);
    gl.enable(gl.DEPTH_TEST);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    for (const part of parts) {
      gl.useProgram(part.program);
      gl.uniform3f(gl.getUniformLocation(part.program, 'view'), turn, (top + bottom) / 2, 2 / (top - bottom));
      part.draw();
    }
    canvas.dataset.turn = String(turn);
  }
  /** @param {number} to radians */
  function turnTo(to) {
    turn = to;
    if (!waiting) requestAnimationFrame(draw);
    waiting = true;
  }

  let lastX = 0;
  canvas.addEventListener('pointerdown', (event) => {
    lastX = event.clientX;
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointermove', (event) => {
    if (canvas.hasPointerCapture(event.pointerId)) turnTo(turn + 5 * (event.clientX - lastX) / canvas.clientWidth);
    lastX = event.clientX;
  });
  for (const link of document.querySelectorAll('a[data-turn]')) {
    link.addEventListener('click', (event) => {
      event.preventDefault();
      turnTo(Number(link.getAttribute('data-turn')));
    });
  }
  addEventListener('resize', () => turnTo(turn));
  turnTo(turn);
}

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('viewer'));
const hint = /** @type {HTMLElement} */ (document.getElementById('hint'));
const gl = canvas.getContext('webgl2');
if (gl) {
  const response = await fetch(/** @type {HTMLAnchorElement} */ (document.getElementById('model')).href);
  show(canvas, gl, readModel(await response.arrayBuffer()));
  canvas.hidden = hint.hidden = false;
  canvas.addEventListener('webglcontextlost', () => { canvas.hidden = hint.hidden = true; });
}
