layout(location = 0) in vec2 corner;
out vec2 grid; // In cells, each of which may hold a star.
out float haze;

// Of the grid that `gpu/mod.rs` makes.
const vec2 CELL = 2.0 / vec2(20.0, 14.0);

bool showsFloor(vec2 way) {
  vec2 at = clamp(corner + way * CELL, -1.0, 1.0);
  vec3 ray = viewAhead + viewRight * at.x + viewUp * at.y;
  return ray.y < 0.0 && eye.y > 0.0 && all(lessThan(abs(eye.xz - ray.xz * eye.y / ray.y), vec2(floorHalfWidth, floorHalfDepth)));
}

void main() {
  vec3 direction = normalize(viewAhead + viewRight * corner.x + viewUp * corner.y);
  // The sky slides a little with the camera, for depth.
  vec2 at = direction.xy / (1.0 - direction.z) * 2.0 + vec2(eye.x * 0.004, 0.0);
  float cloud = sin(at.x * 3.1 + 2.0 * sin(at.y * 5.3 + 1.0)) * sin(at.y * 6.0 + 1.5 * sin(at.x * 4.7));
  haze = (0.62 + 0.3 * cloud) * exp(-1.3 * dot(corner, corner * vec2(0.6, 1.3)));
  grid = at * 46.0;
  // A software renderer shades even what is hidden. So where the floor covers all four cells, they go past the far plane.
  bool isHidden = showsFloor(vec2(-1.0)) && showsFloor(vec2(1.0)) && showsFloor(vec2(-1.0, 1.0)) && showsFloor(vec2(1.0, -1.0));
  gl_Position = vec4(corner, isHidden ? 2.0 : 1.0, 1.0);
}
