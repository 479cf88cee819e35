#ifdef SKINNED
uniform highp sampler2DArray layers;
in vec2 uv;
flat in vec4 material; // The layer plus 1, the alpha cut-off, and how u and v wrap.

// Cuts the texture's holes, and gives its colour.
vec3 texel() {
  vec2 margin = 0.5 / vec2(textureSize(layers, 0));
  vec2 held = mix(uv, 1.0 - abs(mod(uv, 2.0) - 1.0), equal(material.zw, vec2(2.0)));
  vec2 at = mix(clamp(held, margin, 1.0 - margin), uv, equal(material.zw, vec2(0.0)));
  vec4 found = texture(layers, vec3(at, material.x - 1.0));
  if (material.x == 0.0) return vec3(1.0);
  if (found.a * 255.0 < material.y) discard;
  return found.rgb * found.rgb;
}
#else
#define texel() vec3(1.0)
#endif
