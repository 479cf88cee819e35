in vec2 local;
flat in vec4 color;
flat in vec3 shape;
out vec4 pixel;

const float HALO = 0.0, SPARK = 1.0, BUBBLE = 2.0;

void main() {
  float fromMiddle = length(vec2(max(abs(local.x) - shape.x, 0.0), local.y));
  float squared = fromMiddle * fromMiddle, blur = fwidth(fromMiddle);
  float fromEdge = max(1.0 - fromMiddle, 0.0);
  float light, core = 0.0, cover = 0.0;
  if (shape.y == HALO) {
    light = color.a * fromEdge * fromEdge * (0.35 + 0.65 * fromEdge);
  } else if (shape.y == SPARK) {
    light = color.a * fromEdge * fromEdge * 1.6;
    core = color.a * smoothstep(0.62, 0.9, fromEdge) * 0.8;
  } else if (shape.y == BUBBLE) {
    light = color.a * (0.08 + squared * squared * fromMiddle * 1.3) * min(fromEdge / 0.07, 1.0);
  } else {
    float pixelsIn = fromEdge / max(blur, 1e-6);
    light = cover = mix(color.a, shape.z, clamp(pixelsIn - 2.5, 0.0, 1.0)) * min(pixelsIn, 1.0);
  }
  pixel = vec4(color.rgb * light + core, cover);
}
