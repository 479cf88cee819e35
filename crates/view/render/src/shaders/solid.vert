layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
#ifndef SKINNED
layout(location = 2) in mat3x4 place;
layout(location = 5) in vec4 colorAndGloss;
layout(location = 6) in vec4 emissionAndTiles;
layout(location = 7) in vec4 rimColor;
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
  mat4 skin = skinning();
  point = (skin * vec4(point, 1.0)).xyz;
  direction = mat3(skin) * direction;
  color *= vertexColor.rgb;
#endif
  vec4 placed = vec4(vec4(point, 1.0) * place, 1.0);
#ifdef SHADOW
  gl_Position = sunProjection * placed;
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
