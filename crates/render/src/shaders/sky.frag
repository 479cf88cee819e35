in vec3 ray;
in vec2 screen;
out vec4 pixel;

vec3 noise(vec2 cell) {
  vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.1030, 0.0973));
  mixed += dot(mixed, mixed.yxz + 33.33);
  return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}

void main() {
  vec3 direction = normalize(ray);
  // The sky slides a little with the camera, for depth.
  vec2 at = direction.xy / (1.0 - direction.z) * 2.0 + vec2(eye.x * 0.004, 0.0);
  float cloud = sin(at.x * 3.1 + 2.0 * sin(at.y * 5.3 + 1.0)) * sin(at.y * 6.0 + 1.5 * sin(at.x * 4.7));
  vec3 color = mix(skyColor, hazeColor, (0.62 + 0.3 * cloud) * exp(-1.3 * dot(screen, screen * vec2(0.6, 1.3))));

  vec2 grid = at * 46.0;
  vec3 star = noise(floor(grid));
  float size = max(0.02 + 0.05 * star.z * star.z, fwidth(grid.x) * 0.8);
  float light = 1.0 - smoothstep(0.0, size * 1.4, length(fract(grid) - 0.2 - 0.6 * star.xy));
  light *= step(fract(star.x * 57.0), 0.4) * (0.25 + star.z * star.z) * (0.8 + 0.2 * sin(time * 2.0 + star.y * 40.0));
  color += starStrength * light * vec3(0.75 + 0.25 * star.x, 0.88, 1.0);

  // Dither hides the steps in a dark gradient.
  pixel = vec4(color + (noise(gl_FragCoord.xy).x - 0.5) / 255.0, 1.0);
}
