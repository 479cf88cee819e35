layout(location = 0) in vec2 corner;
layout(location = 2) in vec4 fromAndRadius;
layout(location = 3) in vec4 toAndStyle;
layout(location = 4) in vec4 colorAndStrength;
layout(location = 5) in vec2 flatAndFill;

out vec2 local; // In radii, from the capsule's middle.
flat out vec4 color;
flat out vec3 shape; // Half the straight length in radii, the style, and the fill.

void main() {
  float radius = max(fromAndRadius.w, 0.0001);
  bool isFlat = flatAndFill.x > 0.5;
  vec3 axis = toAndStyle.xyz - fromAndRadius.xyz;
  vec3 end = corner.x < 0.0 ? fromAndRadius.xyz : toAndStyle.xyz;
  vec3 normal = isFlat ? vec3(0.0, 1.0, 0.0) : normalize(eye - end);
  vec3 across = normalize(cross(normal, axis + vec3(0.0001, 0.0, 0.0)));
  vec3 placed = end + (cross(across, normal) * corner.x + across * corner.y) * radius;

  // Sliding toward the eye changes nothing on screen, but keeps the floor from cutting the glow off.
  placed += normalize(eye - placed) * (isFlat ? 0.06 : min(radius, 1.5));
  shape = vec3(0.5 * length(axis) / radius, toAndStyle.w, flatAndFill.y);
  local = corner * vec2(shape.x + 1.0, 1.0);
  color = colorAndStrength;
  gl_Position = viewProjection * vec4(placed, 1.0);
}
