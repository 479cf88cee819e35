in vec2 local;
flat in vec4 color;
flat in vec3 shape;
out vec4 pixel;

const float HALO = 0.0, SPARK = 1.0, BUBBLE = 2.0;

void main() {
  float fromMiddle = length(vec2(max(abs(local.x) - shape.x, 0.0), local.y));
  float blur = fwidth(fromMiddle);
  float fromEdge = max(1.0 - fromMiddle, 0.0);
  if (shape.y == HALO) {
    pixel = vec4(color.rgb * color.a * fromEdge * fromEdge * (0.35 + 0.65 * fromEdge), 0.0);
  } else if (shape.y == SPARK) {
    pixel = vec4((color.rgb * fromEdge * fromEdge * 1.6 + smoothstep(0.62, 0.9, fromEdge) * 0.8) * color.a, 0.0);
  } else if (shape.y == BUBBLE) {
    pixel = vec4(color.rgb * color.a * (0.08 + pow(fromMiddle, 5.0) * 1.3) * smoothstep(0.0, 0.07, fromEdge), 0.0);
  } else {
    float alpha = mix(color.a, shape.z, smoothstep(blur * 2.5, blur * 3.5, fromEdge)) * smoothstep(0.0, blur, fromEdge);
    pixel = vec4(color.rgb * alpha, alpha);
  }
}
