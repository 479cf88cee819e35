#if defined(OPAQUE) && defined(SHADOW)
void texel() {}
#else
uniform highp sampler2DArray layers;
uniform int samples; // In a pixel of the picture.
in vec2 uv;
flat in vec4 material; // The layer plus 1, the alpha cut-off, and how u and v wrap.
#ifndef OPAQUE
in float opacity;
#endif

// Cuts the texture's holes. Gives its colour, and the share of the pixel's samples that it covers.
vec4 texel() {
  vec2 margin = 0.5 / vec2(textureSize(layers, 0));
  vec2 held = mix(uv, 1.0 - abs(mod(uv, 2.0) - 1.0), equal(material.zw, vec2(2.0)));
  vec2 at = mix(clamp(held, margin, 1.0 - margin), uv, equal(material.zw, vec2(0.0)));
  vec4 found = texture(layers, vec3(at, material.x - 1.0));
  if (material.x == 0.0) found = vec4(1.0);
#ifdef OPAQUE
  float cover = 1.0;
#else
  float cover = step(material.y, found.a * 255.0);
  if (material.y == 1.0) { // Vertex::BLENDED
#ifdef SHADOW
    cover = step(0.5, found.a * opacity);
#else
    // A few samples give few shades, so the pixels of each 2 x 2 block round differently.
    ivec2 cell = ivec2(gl_FragCoord.xy) & 1;
    float dither = (float(2 * (cell.x ^ cell.y) + cell.y) + 0.5) / 4.0;
    cover = floor(found.a * opacity * float(samples) + dither) / float(samples);
#endif
  }
  if (cover <= 0.0) discard;
#endif
  return vec4(found.rgb * found.rgb, cover);
}
#endif
