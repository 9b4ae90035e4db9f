// Reads a handoff's .glb into arrays that the shaders index.

/**
 * @typedef {{attributes: Record<string, number>, indices: number}} Primitive
 * @typedef {{name: string, primitives: Primitive[], extras?: {strand_width: number}}} Mesh
 * @typedef {{bufferView: number, componentType: number}} Accessor
 * @typedef {{middle: number, width: number, height: number, exposure: number, fill: number, sheen: number}} Stage
 * @typedef {{meshes: Mesh[], accessors: Accessor[], bufferViews: {byteOffset: number, byteLength: number}[], extras: {stage?: Stage}}} Gltf
 * @typedef {Uint8Array | Uint16Array | Uint32Array | Float32Array} Numbers
 * @typedef {(accessor: number) => Numbers} Reader
 */

/**
 * Points, with four numbers for each in every array.
 * @typedef {object} Cloud
 * @property {number} count
 * @property {Float32Array} place position, and a strand's width
 * @property {Float32Array} way a normal and openness, or a tangent and the strand's number
 * @property {Float32Array} paint albedo and gloss
 * @property {Float32Array} traits grain and sharpness; or spread, how buried it is, metres from the root, and radians of bend in a metre
 */

/**
 * @typedef {object} Model
 * @property {Stage} stage
 * @property {Cloud} surface
 * @property {Uint32Array} corners of the surface's triangles
 * @property {Cloud} singles strands finer than a pixel, such as brows and stubble
 * @property {Cloud} bundles the rest, most of which stand for several strands
 */

/** Points in one line of a texture. common.glsl has it too. */
export const cloudWidth = 1024;
const mostPoints = 600_000;

/**
 * @param {number} count
 * @returns {Cloud}
 */
function newCloud(count) {
  if (count > mostPoints) throw new Error('the model is too large');
  const array = () => new Float32Array(4 * cloudWidth * Math.ceil((count + 1) / cloudWidth));
  return { count, place: array(), way: array(), paint: array(), traits: array() };
}

/**
 * Undoes the file's packing of a value as the root of its share of a range.
 * @param {number} byte
 * @param {number} range
 */
const unpack = (byte, range) => range * (byte / 255) ** 2;

/**
 * @param {Cloud} cloud
 * @param {number} to
 * @param {Numbers} colours darkened by their alpha
 * @param {number} from
 * @param {number} brighten for older files, whose alpha is 1 however dark they are
 */
function setAlbedo(cloud, to, colours, from, brighten) {
  for (let k = 0; k < 3; k++) cloud.paint[4 * to + k] = brighten * colours[4 * from + k] / Math.max(colours[4 * from + 3], 1);
}

/**
 * @param {Reader} read
 * @param {Primitive} primitive
 */
function readSurface(read, { attributes }) {
  const points = read(attributes.POSITION), normals = read(attributes.NORMAL), colours = read(attributes.COLOR_0);
  const skin = '_SKIN' in attributes ? read(attributes._SKIN) : null;
  const cloud = newCloud(points.length / 3);
  for (let i = 0; i < cloud.count; i++) {
    const at = 4 * i;
    for (let k = 0; k < 3; k++) {
      cloud.place[at + k] = points[3 * i + k];
      cloud.way[at + k] = normals[3 * i + k];
    }
    setAlbedo(cloud, i, colours, i, skin ? 1 : 1.1);
    const looksLikeSkin = colours[at] > 1.2 * colours[at + 2];
    cloud.traits[at] = skin ? unpack(skin[at], 8) : 1.3 * Number(looksLikeSkin);
    cloud.way[at + 3] = skin ? unpack(skin[at + 1], 1) : 1;
    cloud.paint[at + 3] = skin ? unpack(skin[at + 2], 2) : 0.04;
    cloud.traits[at + 1] = skin ? unpack(skin[at + 3], 400) : 20;
  }
  return cloud;
}

/**
 * @typedef {{points: Numbers, colours: Numbers, fibres: Numbers | null, width: number}} Lines
 * @typedef {{lines: Lines, first: number, last: number}} Strand
 */

/**
 * @param {Reader} read
 * @param {Mesh} mesh
 * @returns {Strand[]}
 */
function findStrands(read, { primitives, extras }) {
  return primitives.flatMap(({ attributes, indices }) => {
    const fibres = '_FIBRE' in attributes ? read(attributes._FIBRE) : null, ends = read(indices);
    const lines = { points: read(attributes.POSITION), colours: read(attributes.COLOR_0), fibres, width: extras?.strand_width ?? 0 };
    const strands = [];
    for (let i = 0; i < ends.length; i += 2) {
      if (ends[i] !== ends[i - 1]) strands.push({ lines, first: ends[i], last: 0 });
      strands[strands.length - 1].last = ends[i + 1];
    }
    return strands;
  });
}

/** @param {Strand} strand */
function isBundle({ lines: { fibres, width }, first }) {
  return fibres ? fibres[4 * first + 1] > 0 || unpack(fibres[4 * first], 0.032) > 0.001 : width > 0.0004;
}

/**
 * Gives each point of a strand its mean curvature.
 * @param {Cloud} cloud
 * @param {number} first
 * @param {number} end
 * @param {number} length
 */
function setBend({ way, traits }, first, end, length) {
  let radians = 0;
  for (let at = 4 * first; at < 4 * end - 4; at += 4) {
    radians += Math.sqrt((way[at + 4] - way[at]) ** 2 + (way[at + 5] - way[at + 1]) ** 2 + (way[at + 6] - way[at + 2]) ** 2);
  }
  for (let i = first; i < end; i++) traits[4 * i + 3] = radians / (length + 0.001);
}

/**
 * Lays strands end to end. Each end is repeated with no width, so that one
 * triangle strip draws them all.
 * @param {Strand[]} strands
 */
function layOut(strands) {
  const cloud = newCloud(strands.reduce((sum, { first, last }) => sum + last - first + 3, 0));
  const { place, way, paint, traits } = cloud;
  let to = 0;
  strands.forEach(({ lines: { points, colours, fibres, width }, first, last }, number) => {
    const apart = (/** @type {number} */ a, /** @type {number} */ b) =>
      Math.sqrt((points[3 * a] - points[3 * b]) ** 2 + (points[3 * a + 1] - points[3 * b + 1]) ** 2 + (points[3 * a + 2] - points[3 * b + 2]) ** 2);
    let along = 0;
    for (let step = first - 1; step <= last + 1; step++, to++) {
      const i = Math.min(Math.max(step, first), last), before = Math.max(i - 1, first), after = Math.min(i + 1, last);
      const at = 4 * to, chord = apart(before, after) || 1;
      for (let k = 0; k < 3; k++) {
        place[at + k] = points[3 * i + k];
        way[at + k] = (points[3 * after + k] - points[3 * before + k]) / chord;
      }
      setAlbedo(cloud, to, colours, i, fibres ? 1 : 1.25);
      if (step === i) {
        place[at + 3] = fibres ? unpack(fibres[4 * i], 0.032) : width * (i === last ? 0.3 : 0.8);
        along += apart(before, i);
      }
      way[at + 3] = number % 2048;
      paint[at + 3] = fibres ? unpack(fibres[4 * i + 2], 4) : 0.6 * Number(width > 0.00015);
      traits[at] = fibres ? unpack(fibres[4 * i + 1], 0.032) : 0.003 * Number(width > 0.0004);
      traits[at + 1] = fibres ? unpack(fibres[4 * i + 3], 1) : 0;
      traits[at + 2] = along;
    }
    setBend(cloud, to - (last - first + 3), to, along);
  });
  return cloud;
}

/**
 * Returns the least and greatest coordinates of some hair and any skull.
 * @param {Cloud[]} clouds
 */
export function boundsOf(clouds) {
  const low = [-0.1, -0.2, -0.11], high = [0.1, 0.12, 0.13];
  for (const { count, place } of clouds) {
    for (let at = 0; at < 4 * count; at += 4) {
      for (let k = 0; k < 3; k++) {
        low[k] = Math.min(low[k], place[at + k]);
        high[k] = Math.max(high[k], place[at + k]);
      }
    }
  }
  return { low, high };
}

/**
 * Frames a file that does not say how.
 * @param {Cloud[]} hair
 * @returns {Stage}
 */
function guessStage(hair) {
  const { low, high } = boundsOf(hair), top = high[1] + 0.04, bottom = low[1] - 0.04;
  const reach = Math.max(-low[0], high[0], -low[2], high[2]);
  return { middle: (top + bottom) / 2, width: 2 * reach + 0.05, height: top - bottom, exposure: 1, fill: 0.08, sheen: 0.25 };
}

/**
 * @param {ArrayBuffer} file
 * @returns {Model}
 */
export function readModel(file) {
  const textLength = new DataView(file).getUint32(12, true);
  /** @type {Gltf} */
  const gltf = JSON.parse(new TextDecoder().decode(new Uint8Array(file, 20, textLength)));
  /** @type {Reader} */
  const read = (accessor) => {
    const { bufferView, componentType } = gltf.accessors[accessor], { byteOffset, byteLength } = gltf.bufferViews[bufferView];
    const Kind = { 5121: Uint8Array, 5123: Uint16Array, 5125: Uint32Array }[componentType] ?? Float32Array;
    return new Kind(file, 28 + textLength + byteOffset, byteLength / Kind.BYTES_PER_ELEMENT);
  };
  const named = (/** @type {string[]} */ ...names) => gltf.meshes.filter(({ name }) => names.includes(name));
  const head = named('head')[0].primitives[0];
  const strands = named('hair', 'beard', 'details').flatMap((mesh) => findStrands(read, mesh));
  const singles = layOut(strands.filter((strand) => !isBundle(strand))), bundles = layOut(strands.filter(isBundle));
  const stage = gltf.extras.stage ?? guessStage([singles, bundles]);
  return { stage, surface: readSurface(read, head), corners: Uint32Array.from(read(head.indices)), singles, bundles };
}
