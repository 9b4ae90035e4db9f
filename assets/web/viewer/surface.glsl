// Skin, eyes and cape, as kernel.ShadeVertices but at each pixel.
between vec3 place, facing, albedo;
between vec4 reaching, finish; // grain, sharpness, gloss and openness

#ifdef VERTEX
void main() {
  ivec2 at = texelOf(gl_VertexID);
  vec4 way = texelFetch(ways, at, 0), paint = texelFetch(paints, at, 0);
  place = texelFetch(places, at, 0).xyz;
  facing = turned(way.xyz);
  albedo = paint.rgb;
  reaching = texelFetch(shadows, at, 0);
  finish = vec4(texelFetch(traits, at, 0).xy, paint.a, way.w);
  gl_Position = projected(turned(place));
}
#else
uniform vec3 skin; // exposure, fill and sheen

void main() {
  vec3 normal = normalize(facing), view = normalize(eye - turned(place));
  // Multisampling shades at a pixel's centre, which may lie outside a small triangle.
  float flesh = saturate(finish.x), sharpness = max(finish.y, 1.), open = saturate(finish.w);
  vec3 wrap = mix(vec3(.12), vec3(.34, .2, .15), flesh), bleed = mix(vec3(.3), vec3(.75, .45, .35), flesh), diffuse = vec3(0);
  float highlight = 0., unshaded = .2;
  for (int l = 0; l < 4; l++) {
    float light = saturate(reaching[l]), toward = dot(normal, toLights[l]);
    vec3 lit = max(toward + wrap, 0.), halfway = normalize(toLights[l] + view);
    diffuse += lit * lit / ((lit + wrap) * (1. + wrap)) * (1. + wrap / (1. + wrap)) * mix(bleed, vec3(1), light) * light * lights[l];
    float fresnel = 1. + 9. * pow(saturate(1. - dot(halfway, view)), 4.), off = dot(normal, halfway) - 1.;
    highlight += (exp(sharpness * off) + flesh * skin.z * pow(1. - 3. * off, -4.)) * fresnel * saturate(2. * toward) * light * light * lights[l].g;
    unshaded += .2 * light;
  }
  vec3 creases = mix(vec3(open), vec3(sqrt(open), open, open), .6 * flesh), room = ambient * unshaded * (1. + .25 * normal.y);
  diffuse = diffuse * mix(creases, vec3(1), .35) + room * creases;
  diffuse += creases * flesh * skin.y * unshaded * saturate(dot(normal, view) - .25 * normal.y);
  if (sharpness > 100.) highlight += 2.5 * exp(sharpness * (dot(normal, normalize(view + vec3(-.3, .16, .94))) - 1.));
  highlight = (highlight * max(finish.z, 0.) + .3 * pow(saturate(1. - dot(normal, view)), 3.) * room.g) * open;

  ivec3 cell = ivec3(floor(place * 1900.));
  float pore = .5 * dice(cell.x + 613 * cell.y + 7919 * cell.z).x * finish.x * min(.0003 / chair.z, .7);
  expose(diffuse * mix(1., skin.x, flesh) * albedo * (1. + .07 * pore) + highlight * (1. + clamp(.7 * pore, -.4, .4)));
}
#endif
