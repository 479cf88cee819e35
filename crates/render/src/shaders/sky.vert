layout(location = 0) in vec2 corner;
out vec3 ray;
out vec2 screen;

void main() {
  ray = viewAhead + viewRight * corner.x + viewUp * corner.y;
  screen = corner;
  gl_Position = vec4(corner, 1.0, 1.0);
}
