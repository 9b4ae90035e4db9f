// A studio wall with a pool of light on it.
between vec2 fromPool;

#ifdef VERTEX
void main() {
  gl_Position = wholePicture();
  fromPool = (gl_Position.xy / lens.xy + lens.zw + vec2(0, .02)) / .3;
}
#else
void main() { expose(mix(vec3(.27, .215, .19), vec3(.66, .55, .485), 1. / (dot(fromPool, fromPool) + 1.))); }
#endif
