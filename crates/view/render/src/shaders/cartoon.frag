in vec3 world;
in vec3 facing;
in vec3 rest;
in vec3 color;
#ifndef IMPORTED
flat in vec4 material; // Its z is the finish, and its w is 1 where the face is drawn.
#endif
out vec4 pixel;

const float SHINY = 1.0, LIT = 2.0, CUT = 3.0, CRACKED = 4.0, STARRY = 5.0, SPOTTED = 6.0, WRAPPED = 7.0;

// How far a point is from the edge of its cell, among cells that are scattered a unit apart.
float fromCrack(vec3 at) {
  vec2 nearest = vec2(9.0);
  for (int index = 0; index < 8; index++) {
    vec3 cell = floor(at) + vec3(index & 1, index >> 1 & 1, index >> 2);
    float away = distance(at, cell + 0.6 * fract(cell * mat3(0.37, 0.71, 0.13, 0.83, 0.29, 0.57, 0.19, 0.47, 0.91) + dot(cell, cell.yzx) * 0.31) - 0.3);
    nearest = vec2(min(nearest.x, away), min(nearest.y, max(nearest.x, away)));
  }
  return nearest.y - nearest.x;
}

// The shadow is a colour: deeper, and toward violet, but warm colours stay warm.
vec3 shaded(vec3 lit) {
  float warmth = clamp(lit.r - lit.b, 0.0, 1.0);
  return lit * mix(lit, vec3(1.0), 0.55) * vec3(0.7 + 0.16 * warmth, 0.68, 0.86) + vec3(0.015, 0.0, 0.05);
}

void main() {
  vec3 normal = normalize(facing), lit = color, flatNormal = cross(dFdx(world), dFdy(world));
  float finish = 0.0, cover = 1.0, speck = length(fwidth(rest)) * 0.6;
#ifdef IMPORTED
  // A cut-out has no back to ink, so its line is drawn just inside the edge of its picture.
  mat2 lineInUv = mat2(dFdx(uv), dFdy(uv)) * (light.w / length(dFdy(world)));
  vec4 found = texel();
  for (int way = 0; way < 8 && glow.w > 0.0 && material.x > 0.0; way++) {
    vec2 beside = uv + lineInUv * vec2(cos(0.785 * float(way)), sin(0.785 * float(way)));
    if (textureLod(layers, vec3(beside, material.x - 1.0), 0.0).a < 0.4) found.rgb = INK * INK;
  }
  lit *= sqrt(found.rgb);
  cover = found.a;
  // Lit from the side that is seen, however the model is wound or mirrored.
  normal = faceforward(normal, -normal, flatNormal);
#else
  finish = material.z;
  if (finish == CUT) normal = normalize(flatNormal);
#endif
  vec3 towardEye = normalize(eye - world);
  float sun = dot(normal, light.xyz), edge = fwidth(dot(normalize(facing), light.xyz)) + 0.002;
  float isLit = finish == LIT ? 1.0 : clamp((sun - 0.3) / edge + 0.5, 0.0, 1.0);
  vec3 result = mix(shaded(lit), lit, max(isLit, 0.7 * glow.w));
  if (finish == CUT) result = mix(result, mix(shaded(lit), lit * 0.75 + 0.33, sun * 0.6 + 0.4), 0.6);
  if (finish == SHINY) result = mix(result, lit * 0.3 + 0.75, clamp((dot(normal, normalize(light.xyz + 0.6 * towardEye)) - 0.955) * 3.0 / edge, 0.0, 1.0));
  float behind = dot(normal, normalize(-sign(light.x) * viewRight) * 0.85 + vec3(0.0, 0.45, 0.0) - 0.42 * towardEye);
  result = mix(result, lit + 0.55 * rimLight.rgb * (0.35 + lit), rimLight.a * clamp((behind - 0.66) / edge, 0.0, 1.0));

#ifndef IMPORTED
  if (finish >= CRACKED) {
    if (finish == CRACKED) {
      float crack = fromCrack(mat3(2.6, 1.2, -0.9, -1.1, 2.4, 1.6, 1.2, -1.4, 2.5) * rest) * 0.24;
      result = mix(result, glow.rgb, clamp((0.013 - crack) / speck + 0.5, 0.0, 1.0));
      result = mix(result, glow.rgb * 0.6 + vec3(0.6, 0.65, 0.25), clamp((0.0045 - crack) / speck + 0.3, 0.0, 1.0));
    } else if (finish == WRAPPED) {
      result = mix(result, shaded(result) * 0.7, clamp((0.004 - abs(fract((rest.y + 0.4 * rest.z) * 18.0) - 0.5) / 18.0) / speck + 0.5, 0.0, 1.0));
    } else {
      float spot = length(fract(mat3(6.0, 3.0, -2.0, -3.0, 5.5, 3.0, 2.5, -2.0, 6.5) * rest) - 0.5) / 7.0;
      float size = finish == STARRY ? 0.022 : 0.05;
      result = mix(result, finish == STARRY ? glow.rgb * 0.6 + 0.5 : shaded(result), clamp((size - spot) / speck + 0.5, 0.0, 1.0));
    }
  }
  if (material.w > 0.0) result = withFace(result, (rest - head.xyz) / head.w, speck / head.w);
#endif
  pixel = vec4(mix(result, tint.rgb, tint.a), cover);
}
