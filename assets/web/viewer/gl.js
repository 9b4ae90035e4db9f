// The chores of WebGL.

/** The texture unit of each sampler in the shaders. */
export const units = { places: 0, ways: 1, paints: 2, traits: 3, shadows: 4, density: 5, picture: 6 };

/**
 * Builds a program from a source that holds both of its stages. The function
 * returned selects it and sets its uniforms.
 * @param {WebGL2RenderingContext} gl
 * @param {string} source
 * @returns {(uniforms: Record<string, number[]>) => void}
 */
export function compile(gl, source) {
  const program = gl.createProgram();
  for (const [stage, kind] of Object.entries({ VERTEX: gl.VERTEX_SHADER, FRAGMENT: gl.FRAGMENT_SHADER })) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, `#version 300 es\n#define ${stage}\n${shaders.common}${source}`);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(`shader: ${gl.getShaderInfoLog(shader)}`);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`shader: ${gl.getProgramInfoLog(program)}`);
  gl.useProgram(program);
  for (const [name, unit] of Object.entries(units)) gl.uniform1i(gl.getUniformLocation(program, name), unit);
  /** @type {Record<string, WebGLUniformLocation | null>} */
  const locations = {};
  return (uniforms) => {
    gl.useProgram(program);
    for (const [name, value] of Object.entries(uniforms)) {
      if (!(name in locations)) locations[name] = gl.getUniformLocation(program, name);
      if (value.length === 4) gl.uniform4fv(locations[name], value);
      else gl.uniform3fv(locations[name], value);
    }
  };
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {number} unit
 * @param {WebGLTexture | null} texture
 */
export function bind(gl, unit, texture) {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
}

/**
 * Returns an unfiltered texture, left bound to the picture's unit.
 * @param {WebGL2RenderingContext} gl
 * @param {number} format
 * @param {number} width
 * @param {number} height
 */
export function newTexture(gl, format, width, height) {
  const texture = gl.createTexture();
  bind(gl, units.picture, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  return texture;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLTexture} texture
 */
export function drawInto(gl, texture) {
  const target = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  return target;
}

/**
 * Returns a multisampled target that keeps its colour and depth between frames,
 * and the picture that it resolves to. Both are sRGB, so samples mix as light does.
 * @param {WebGL2RenderingContext} gl
 * @param {number} width
 * @param {number} height
 */
export function newFilm(gl, width, height) {
  const picture = newTexture(gl, gl.SRGB8_ALPHA8, width, height), resolved = drawInto(gl, picture), target = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  const buffers = [[gl.COLOR_ATTACHMENT0, gl.SRGB8_ALPHA8], [gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24]].map(([attachment, format]) => {
    const buffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, 4, format, width, height);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
    return buffer;
  });
  if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE) throw new Error('no multisampling');
  return {
    width, height, target,
    resolve() {
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, target);
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved);
      gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
      bind(gl, units.picture, picture);
    },
    release() {
      for (const buffer of buffers) gl.deleteRenderbuffer(buffer);
      gl.deleteFramebuffer(target);
      gl.deleteFramebuffer(resolved);
      gl.deleteTexture(picture);
    },
  };
}
