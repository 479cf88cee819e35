layout(location = 0) in vec2 corner;
out vec2 grid; // In cells, each of which may hold a star.
out float haze;

void main() {
  vec3 direction = normalize(viewAhead + viewRight * corner.x + viewUp * corner.y);
  // The sky slides a little with the camera, for depth.
  vec2 at = direction.xy / (1.0 - direction.z) * 2.0 + vec2(eye.x * 0.004, 0.0);
  float cloud = sin(at.x * 3.1 + 2.0 * sin(at.y * 5.3 + 1.0)) * sin(at.y * 6.0 + 1.5 * sin(at.x * 4.7));
  haze = (0.62 + 0.3 * cloud) * exp(-1.3 * dot(corner, corner * vec2(0.6, 1.3)));
  grid = at * 46.0;
  gl_Position = vec4(corner, 1.0, 1.0);
}
