in vec2 grid;
in float haze;
out vec4 pixel;

vec3 noise(vec2 cell) {
  vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.1030, 0.0973));
  mixed += dot(mixed, mixed.yxz + 33.33);
  return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}

void main() {
  // Dither hides the steps in a dark gradient.
  vec3 color = mix(skyColor, hazeColor, haze) + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
  float blur = fwidth(grid.x) * 0.8;
  if (starStrength > 0.0) {
    vec3 star = noise(floor(grid));
    float away = length(fract(grid) - 0.2 - 0.6 * star.xy) / (max(0.02 + 0.05 * star.z * star.z, blur) * 1.4);
    if (away < 1.0 && fract(star.x * 57.0) <= 0.4) {
      float light = smoothstep(0.0, 1.0, 1.0 - away) * (0.25 + star.z * star.z) * (0.6 + 0.8 * abs(fract(time * 0.32 + star.y * 6.4) - 0.5));
      color += starStrength * light * vec3(0.75 + 0.25 * star.x, 0.88, 1.0);
    }
  }
  pixel = vec4(color, 1.0);
}
