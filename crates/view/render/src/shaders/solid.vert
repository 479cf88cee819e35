layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in mat3x4 place;
layout(location = 5) in vec4 colorAndGloss;
layout(location = 6) in vec4 emissionAndTiles;
layout(location = 7) in vec4 rimColor;

#ifdef SKINNED
layout(location = 8) in vec2 vertexUv;
layout(location = 9) in vec4 vertexColor;
layout(location = 10) in vec4 joints;
layout(location = 11) in vec4 weights;
layout(location = 12) in vec4 vertexMaterial;
uniform highp sampler2D palette;
out vec2 uv;
flat out vec4 material;
out float opacity;

// Most vertices have only one or two joints.
mat4 pull(float joint, float weight) {
  if (weight == 0.0) return mat4(0.0);
  int row = int(joint);
  return weight * mat4(texelFetch(palette, ivec2(0, row), 0), texelFetch(palette, ivec2(1, row), 0),
    texelFetch(palette, ivec2(2, row), 0), texelFetch(palette, ivec2(3, row), 0));
}
#endif

#ifndef SHADOW
out vec3 world;
out vec3 facing;
out vec3 inShadowMap;
out vec4 surface;
flat out vec4 emission;
flat out vec3 rim;
#endif

void main() {
  vec3 point = position, direction = normal, color = colorAndGloss.rgb;
#ifdef SKINNED
  mat4 skin = pull(joints.x, weights.x) + pull(joints.y, weights.y) + pull(joints.z, weights.z) + pull(joints.w, weights.w);
  point = (skin * vec4(point, 1.0)).xyz;
  direction = mat3(skin) * direction;
  color *= vertexColor.rgb;
  opacity = vertexColor.a;
  uv = vertexUv;
  material = vertexMaterial;
#endif
  vec4 placed = vec4(vec4(point, 1.0) * place, 1.0);
#ifdef SHADOW
  gl_Position = emissionAndTiles.w > 0.0 ? vec4(2.0, 2.0, 2.0, 1.0) : sunProjection * placed;
#else
  world = placed.xyz;
  facing = inverse(mat3(place)) * direction;
  // Starting just off the surface, on the sun's side, keeps it from shading itself.
  vec3 outward = normalize(facing) * sign(dot(facing, towardSun));
  inShadowMap = (sunProjection * vec4(world + outward * 0.07, 1.0)).xyz * 0.5 + vec3(0.5, 0.5, 0.499);
  surface = vec4(color * color, colorAndGloss.a);
  emission = vec4(emissionAndTiles.rgb * emissionAndTiles.rgb, emissionAndTiles.w);
  rim = rimColor.rgb * rimColor.rgb;
  gl_Position = viewProjection * placed;
#endif
}
