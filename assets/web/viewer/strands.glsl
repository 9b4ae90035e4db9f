// Strands as strips that face the lens. A bundle is drawn as several finer
// copies, one for each instance, scattered as widely as its lock's strands are.
between vec3 radiance;
between float cover;
between vec2 streak; // where a pixel is across a wide strip, and how much streaks show

#ifdef VERTEX
uniform vec3 copies; // the first, how many in all, and the least width; a finer strand is drawn fainter

float lobe(float x, float deviation) {
  float bell = 1. / (1. + x * x * .14 / (deviation * deviation));
  return bell * bell * bell * bell;
}

// As kernel.fibre.scatter.
vec3 scatter(vec3 tangent, vec3 view, vec3 albedo, float tilt, float gloss, vec3 toLight, float reaching) {
  float sinView = dot(tangent, view), sinLight = dot(tangent, toLight), facing = dot(toLight, view);
  float cosView = sqrt(max(1. - sinView * sinView, 1e-4)), cosLight = sqrt(max(1. - sinLight * sinLight, 1e-4));
  float cosPhi = clamp((facing - sinLight * sinView) / (cosLight * cosView), -1., 1.), offCone = sinLight + sinView + tilt, behind = .5 - .5 * facing;
  float r = (lobe(offCone + .07, .11) + .12 * lobe(offCone, .4)) * sqrt(.5 + .5 * cosPhi) * (.115 + .25 * albedo.g + .22 * behind * behind * behind);
  float trt = lobe(offCone - .11, .18) * (.25 + .25 * cosPhi) * 1.75, tt = lobe(offCone - .035, .25) * max(-cosPhi, 0.) * .25;
  vec3 tint = sqrt(albedo), deep = tint / (max(tint.r, max(tint.g, tint.b)) + 1e-6);
  vec3 single = r * gloss + mix(albedo, tint, .2) * (trt * gloss + tt);
  return reaching * (single * reaching + albedo * mix(deep, vec3(1), reaching) * (.05 + .36 * cosLight));
}

void main() {
  ivec2 at = texelOf(gl_VertexID >> 1);
  vec4 place = texelFetch(places, at, 0), way = texelFetch(ways, at, 0), paint = texelFetch(paints, at, 0), reaching = texelFetch(shadows, at, 0);
  vec4 trait = texelFetch(traits, at, 0);
  float spread = trait.x, buried = trait.y, along = trait.z, bend = trait.w, copied = float(spread > 0.);
  int seed = 2 * (int(way.w) + 2048 * (gl_InstanceID + int(copies.x)));
  vec4 seat = dice(seed), own = dice(seed + 1);

  vec3 offset = (seat.xyz + .25 * sin(along * (70. + 35. * own.xyz) + 3. * own.wxy)) * spread * .5 * (1. - 1. / copies.y) * mix(.7, 1., saturate(along / .015));
  // Tight coils fall out of step, or their copies would read as one ribbon.
  vec3 phase = bend * along + 3.1 * own.wzy;
  float kink = min(.4 * spread, .0022) * smoothstep(150., 250., bend) * (1. - 1. / copies.y) * saturate(along / .015);
  offset += kink * sin(phase);
  vec3 outward = normalize(place.xyz + vec3(0, .01, 0));
  offset -= outward * dot(offset, outward) * (1. - smoothstep(0., .02, along)); // Roots keep to the skin.
  offset = turned(offset - way.xyz * dot(offset, way.xyz)); // A blunt hem stays blunt.
  vec3 p = turned(place.xyz) + offset, tangent = turned(normalize(way.xyz + kink * bend * cos(phase) + 1e-6)), view = normalize(eye - p);
  vec3 albedo = paint.rgb * (1. + .2 * own.y * copied);

  float open = .05;
  radiance = vec3(0);
  for (int l = 0; l < 4; l++) {
    // A copy on the lit side of its lock has less hair to see through.
    float light = pow(max(reaching[l], .002), exp2(clamp(-dot(offset, toLights[l]) / .004, -1., 1.)));
    radiance += lights[l] * scatter(tangent, view, albedo, .08 * seat.w, paint.a * (1. + .3 * own.z * copied), toLights[l], light);
    open += .225 * light;
  }
  radiance = (radiance + albedo * ambient * open) * (1. - buried);

  // Roots stay fine, to keep the hairline and parting soft.
  float width = spread > 0. ? min(place.w / copies.y, .0006 + .2 * along) : place.w, side = float(gl_VertexID & 1) - .5;
  cover = width / max(width, copies.z + 1e-9);
  if (width > 0.) width = max(width, copies.z);
  streak = vec2(side * width / .0007 + own.x, copied * saturate(width / .0008 - .3));
  gl_Position = projected(p + normalize(cross(tangent, view) + 1e-6) * width * side);
}
#else
void main() {
  float ripple = abs(fract(streak.x) - .5) - .25;
  pixel = vec4(max(radiance, 0.) * (1. + 1.1 * ripple * saturate(streak.y)) / brightest, saturate(cover));
}
#endif
