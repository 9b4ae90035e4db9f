// A filmic curve with the display's gamma built in.
#ifdef VERTEX
void main() { gl_Position = wholePicture(); }
#else
uniform sampler2D picture;

void main() {
  vec3 x = brightest * texelFetch(picture, ivec2(gl_FragCoord), 0).rgb;
  pixel = vec4(sqrt(x * (2.3 * x + .3) / (x * (2.2 * x + .9) + .36)), 1);
}
#endif
