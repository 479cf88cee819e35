layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

#ifdef PAINT
out vec3 world;
out vec3 facing;
out vec3 rest;
out vec3 color;
#endif

void main() {
  mat4 skin = skinning();
  vec3 placed = skin * vec4(position, 1.0) * place;
  vec3 outward = vec4(mat3(skin) * normal, 0.0) * place;
  // A hand that is not shown has been shrunk to a point, and has no normal.
  outward *= inversesqrt(max(dot(outward, outward), 1e-12));
#ifndef IMPORTED
  placed += vertexUv.x * (trail.xyz + trail.w * sin(vertexUv.y - time * vec3(5.0, 7.0, 4.0)) * vec3(0.6, 1.0, 0.6));
  placed.y = max(placed.y, 0.0);
#endif

#ifdef PAINT
  world = placed;
  facing = outward;
  rest = position;
  color = vertexColor.rgb * colorAndGloss.rgb;
#endif
#ifdef CAST
  placed = vec3(placed.x - 0.1 * placed.y, 0.0, placed.z - 0.45 * placed.y);
#endif
  // Undoes perspective across the screen, so that a pose looks the same at its edge as in its middle.
  placed.x += (eye.x - placed.x) * placed.z / eye.z;
#ifdef LINE
  // Never thinner than a pixel or so, and never fat in a close-up.
  float away = distance(eye, placed);
  outward.x += (eye.x - placed.x) * outward.z / eye.z;
  placed += outward * mix(light.w, away * 0.0019, 0.5);
#ifdef IMPORTED
  // It is drawn from both sides, so it steps back to let the figure cover it.
  placed += (placed - eye) * (0.12 / away);
#endif
#endif
  gl_Position = viewProjection * vec4(placed, 1.0);
}
