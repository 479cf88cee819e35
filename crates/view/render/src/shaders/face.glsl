// A face is drawn in head radii: x runs round the head from the nose, and y is up.
const float LASHES = 1.0, SLIT = 2.0, GLOWING = 3.0;
const float FANGS = 1.0, NO_MOUTH = 2.0;
const float SQUEEZED = 1.0, CROSSED = 2.0, SMILING = 3.0;

float blur; // A pixel, in head radii.
vec3 skin;

void paint(float outside, vec3 over) { skin = mix(skin, over, clamp(0.5 - outside / blur, 0.0, 1.0)); }

float oval(vec2 at, vec2 radii) { return (length(at / radii) - 1.0) * min(radii.x, radii.y); }

// A line that tapers from one width to another.
float stroke(vec2 at, vec2 from, vec2 to, float wide, float thin) {
  vec2 along = to - from;
  float share = clamp(dot(at - from, along) / dot(along, along), 0.0, 1.0);
  return length(at - from - along * share) - mix(wide, thin, share);
}

void drawEye(vec2 at) {
  vec2 size = eyePlace.zw, spot = vec2(abs(at.x), at.y) - eyePlace.xy;
  float kind = mouthPlace.w, slope = 0.55 * lids.y;
  vec3 line = kind == GLOWING ? glow.rgb : INK;
  float lid = size.y * (2.0 * lids.x - 1.0) - 0.3 * size.y * abs(lids.y);
  if (lids.w == SQUEEZED) {
    paint(stroke(vec2(spot.x, abs(spot.y + 0.04)), vec2(-0.8, 0.0) * size, vec2(0.8, 0.55) * size, 0.06, 0.035), line);
  } else if (lids.w == CROSSED) {
    paint(stroke(abs(spot), vec2(0.0), 0.66 * size, 0.055, 0.045), line);
  } else if (lids.w == SMILING || lids.x < 0.2) {
    float arch = (lids.w == SMILING ? 0.9 : -0.4) * size.y * (0.5 - spot.x * spot.x / (size.x * size.x));
    paint(max(0.8 * abs(spot.y - arch + 0.05) - 0.036, abs(spot.x) - size.x), line);
  } else {
    float open = max(oval(spot, size), (spot.y - lid - slope * spot.x) * 0.9);
    if (kind == GLOWING) {
      paint(open - 0.05, INK);
      paint(open, glow.rgb * 0.8 + 0.2);
      paint(open + 0.07, vec3(1.0, 1.0, 0.92));
    } else {
      // The upper lid is heavier than the lower.
      paint(open - 0.028 - (kind == LASHES ? 0.05 : 0.025) * smoothstep(-0.05, 0.1, spot.y), INK);
      if (kind == LASHES) paint(stroke(spot, vec2(0.7 * size.x, lid + 0.7 * slope * size.x), vec2(1.5 * size.x, lid + slope * size.x + 0.12), 0.06, 0.008), INK);
      paint(open, kind == SLIT ? glow.rgb * 0.5 + vec3(0.6, 0.5, 0.0) : vec3(1.0, 0.99, 0.96));
      vec2 iris = vec2(sign(at.x) * (spot.x + 0.12 * size.x), spot.y) - gaze.xy * size;
      if (kind != SLIT) paint(max(open, oval(iris, vec2(0.6, 0.74) * size * gaze.z)), mix(glow.rgb * 0.3, glow.rgb * 0.8, smoothstep(0.08, -0.1, iris.y)));
      paint(max(open, oval(iris, (kind == SLIT ? vec2(0.2, 0.85) : vec2(0.33, 0.46)) * size * gaze.z)), INK);
      paint(max(open, length(iris - vec2(0.24, 0.22) * size) - 0.17 * size.x * gaze.z), vec3(1.0));
    }
  }
  if (gaze.w > 0.0) {
    float level = max(lid, 0.35 * size.y) + 0.1 + 0.16 * lids.z;
    paint(stroke(spot, vec2(-1.0, -slope * 1.2) * size.x + vec2(0.0, level), vec2(1.15, slope * 1.2) * size.x + vec2(0.0, level), gaze.w, 0.4 * gaze.w), INK);
  }
}

void drawMouth(vec2 at) {
  float width = mouthPlace.y * (1.0 + 0.25 * mouth.z + 0.15 * mouth.y), across = at.x / width;
  float up = at.y - mouthPlace.x - 0.16 * mouth.y * (across * across - 0.3) - 0.09 * mouth.w * across;
  float tall = 0.3 * mouth.x + 0.11 * mouth.z;
  if (tall < 0.03) {
    paint(max(abs(up) - 0.03 + 0.015 * across * across, abs(at.x) - width), INK);
    return;
  }
  // The jaw drops further than the upper lip rises.
  float middle = -0.55 * tall * (1.0 - mouth.z), round = across * across;
  float open = (sqrt(mix(round, round * round, mouth.z) + (up - middle) * (up - middle) / (tall * tall)) - 1.0) * min(tall, width);
  open = max(open, up - middle - tall * (0.7 + 0.3 * mouth.z));
  float jag = mouthPlace.z == FANGS ? 0.3 * (abs(fract(at.x * 4.5) - 0.5) - 0.25) : 0.0;
  paint(open - 0.032, INK);
  paint(open, vec3(0.42, 0.06, 0.18));
  paint(max(open, oval(vec2(at.x, up - middle + tall), vec2(0.6 * width, 0.7 * tall))), vec3(1.0, 0.42, 0.48));
  float bite = mix(middle + 0.7 * tall - 0.1, -1.0, step(0.5, mouth.z));
  paint(max(open, bite + jag - up), vec3(1.0, 0.99, 0.94));
  if (mouth.z >= 0.5) paint(max(open, abs(up - middle + jag) - 0.016 - 0.12 * abs(jag)), INK);
}

vec3 withFace(vec3 bare, vec3 onHead, float pixel) {
  skin = bare;
  blur = pixel;
  vec2 at = vec2(atan(onHead.x, onHead.z), onHead.y);
  drawEye(at);
  if (mouthPlace.z != NO_MOUTH) drawMouth(at);
  return skin;
}
