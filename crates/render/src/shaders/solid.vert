layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in mat3x4 place;
layout(location = 5) in vec4 colorAndGloss;
layout(location = 6) in vec4 emissionAndTiles;
layout(location = 7) in vec4 rimColor;

#ifndef SHADOW
out vec3 world;
out vec3 facing;
out vec4 surface;
flat out vec4 emission;
flat out vec3 rim;
#endif

void main() {
  vec4 placed = vec4(vec4(position, 1.0) * place, 1.0);
#ifdef SHADOW
  gl_Position = emissionAndTiles.w > 0.0 ? vec4(2.0, 2.0, 2.0, 1.0) : sunProjection * placed;
#else
  world = placed.xyz;
  facing = inverse(mat3(place)) * normal;
  surface = vec4(colorAndGloss.rgb * colorAndGloss.rgb, colorAndGloss.a);
  emission = vec4(emissionAndTiles.rgb * emissionAndTiles.rgb, emissionAndTiles.w);
  rim = rimColor.rgb * rimColor.rgb;
  gl_Position = viewProjection * placed;
#endif
}
