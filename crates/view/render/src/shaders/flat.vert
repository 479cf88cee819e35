layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint;
out vec4 color;

void main() {
  color = vec4(paint.rgb * paint.a, paint.a);
  gl_Position = viewProjection * vec4(position, 1.0);
}
