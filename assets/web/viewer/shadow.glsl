// For each point, the square root of the share of each light that reaches it.
#ifdef VERTEX
void main() { gl_Position = wholePicture(); }
#else
uniform mediump sampler3D density;
uniform vec4 grid;     // its least corner, and a cell
uniform vec3 gridSize;
uniform vec3 rays;     // how many, and how far they start along the normal and toward the light, in softnesses

// Steps lengthen, and stray aside as the kiosk's light spreads.
float march(vec3 from, vec3 toLight, vec3 aside, float softness) {
  vec3 exits = (step(0., toLight) * gridSize - from) / (toLight + 1e-6);
  float end = min(exits.x, min(exits.y, exits.z)), depth = 0., t = rays.z * softness, stride = grid.w;
  for (int i = 0; i < 24 && t < end && depth < 9.; i++) {
    float middle = t + .5 * stride, cells = stride / grid.w;
    depth += 4. * cells * textureLod(density, (from + middle * toLight + sqrt(.4 * softness * middle) * aside) / gridSize, log2(cells) - 1.).r;
    t += stride;
    stride *= 1.16;
  }
  return exp((rays.x > 1. ? -.48 : -.43) * depth); // Under a half, as light also finds its way round.
}

void main() {
  vec4 way = texelFetch(ways, ivec2(gl_FragCoord), 0);
  vec3 p = texelFetch(places, ivec2(gl_FragCoord), 0).xyz - grid.xyz;
  vec4 reaching = vec4(0);
  for (int l = 0; l < 4; l++) {
    float softness = l == 0 ? .0024 : .0036;
    vec3 toLight = turned(toLights[l] * vec3(-1, 1, 1)) * vec3(-1, 1, 1); // turned the other way
    vec3 across = normalize(cross(toLight, vec3(0, 1, 0))), up = cross(across, toLight);
    for (float ray = 0.; ray < rays.x; ray++) {
      vec2 aside = rays.x > 1. ? 1.1 * vec2(cos(6.283 * ray / rays.x), sin(6.283 * ray / rays.x)) : .5 * dice(int(way.w)).xy;
      reaching[l] += march(p + rays.y * softness * way.xyz, toLight, aside.x * across + aside.y * up, softness) / rays.x;
    }
  }
  pixel = reaching;
}
#endif
