// Begins every shader. The studio is that of engine/render/lights.go, and the
// shading follows engine/kernel: change them together.
precision highp float;
precision highp int;
precision highp sampler2D;

uniform vec3 chair; // the cosine and sine of its turn, and metres to a pixel
uniform vec4 lens;  // half pictures to a metre, across and up, and the point in the middle
uniform sampler2D places, ways, paints, traits, shadows; // a Cloud, and the light that reaches it

const vec3 eye = vec3(0, .025, 1.35);
const vec3 toLights[4] = vec3[4](vec3(-.458, .498, .737), vec3(.552, .02, .833), vec3(-.351, .864, -.362), vec3(.8, .3, -.52));
const vec3 lights[4] = vec3[4](vec3(.95, .91, .86), vec3(.29, .3, .32), vec3(.44, .42, .4), vec3(.58, .58, .6));
const vec3 ambient = vec3(.17, .168, .168);
const float brightest = 2.; // the radiance that fills the film

float saturate(float x) { return clamp(x, 0., 1.); }
vec3 turned(vec3 p) { return vec3(chair.x * p.x + chair.y * p.z, p.y, chair.x * p.z - chair.y * p.x); }
ivec2 texelOf(int point) { return ivec2(point & 1023, point >> 10); }

vec4 projected(vec3 p) {
  float w = 1. - p.z / eye.z;
  return vec4((p.xy - eye.xy + (eye.xy - lens.zw) * w) * lens.xy, -.8 * p.z, w);
}

// Four numbers from -1 to 1.
vec4 dice(int seed) {
  uint x = uint(seed) * 747796405u + 2891336453u;
  x = (x >> 16 ^ x) * 2246822519u;
  x = (x >> 13 ^ x) * 3266489917u;
  return vec4(uvec4(x >> 16 ^ x) >> uvec4(0, 8, 16, 24) & 255u) / 127.5 - 1.;
}

#ifdef VERTEX
#define between out
// One of three corners that cover the picture.
vec4 wholePicture() { return vec4(float(gl_VertexID & 1) * 4. - 1., float(gl_VertexID & 2) * 2. - 1., 0, 1); }
#else
#define between in
out vec4 pixel;
// Dithers, as the film has eight bits.
void expose(vec3 radiance) {
  float grain = dice(int(gl_FragCoord.x) + 4096 * int(gl_FragCoord.y)).x;
  pixel = vec4((radiance + .006 * grain * sqrt(max(radiance, 0.))) / brightest, 1);
}
#endif
