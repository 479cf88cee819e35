out vec4 pixel;

void main() {
  float cover = 1.0;
#ifdef IMPORTED
  cover = texel().a;
#endif
#ifdef CAST
  pixel = vec4(shadow.rgb, 1.0) * shadow.a * cover;
  gl_FragDepth = 0.9999;
#else
  pixel = vec4(INK, cover);
#endif
}
