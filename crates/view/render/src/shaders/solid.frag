uniform highp sampler2DShadow shadowMap;

in vec3 world;
in vec3 facing;
in vec3 inShadowMap;
in vec4 surface;
flat in vec4 emission;
flat in vec3 rim;
out vec4 pixel;

vec3 normal, towardEye, diffuse, shine;

// Nearly `exp(-amount)`, for less work.
float decay(float amount) {
  float fall = max(1.0 - amount / 8.0, 0.0);
  fall *= fall;
  fall *= fall;
  return fall * fall;
}

// Nearly a power of the cosine to the halfway vector.
float highlight(vec3 toward, float sharpness) {
  vec3 halfway = toward + towardEye;
  return decay((1.0 - dot(normal, halfway) * inversesqrt(dot(halfway, halfway))) * sharpness);
}

void addLight(vec3 at, vec3 color) {
  vec3 toward = at - world;
  float squared = dot(toward, toward);
  vec3 arriving = color / (1.0 + 0.5 * squared);
  toward *= inversesqrt(squared);
  diffuse += arriving * (1.6 * max(dot(normal, toward), 0.0));
  shine += arriving * (0.6 * highlight(toward, 28.0));
}

void main() {
  normal = normalize(facing);
#ifdef SKINNED
  // Lit from the side that is seen, however the model is wound or mirrored.
  normal = faceforward(normal, -normal, cross(dFdx(world), dFdy(world)));
#endif
  vec4 paint = texel();
  vec3 albedo = surface.rgb * paint.rgb;
  float fromEye = distance(eye, world);
  towardEye = (eye - world) / fromEye;
  float headOn = clamp(dot(normal, towardEye), 0.0, 1.0);
  vec3 color = emission.rgb + rim * ((1.0 - headOn) * (1.0 - headOn) * (1.0 - headOn));
  vec2 blur = fwidth(world.xz);

  // What only glows takes no light.
  if (surface != vec4(0.0)) {
#ifndef SKINNED
    if (emission.w > 0.0) {
      vec2 tile = world.xz / emission.w;
      vec2 seam = clamp(1.0 - (abs(fract(tile + 0.5) - 0.5) - 0.008) * emission.w / (1.5 * blur), 0.0, 1.0), cell = floor(tile);
      float shade = fract(dot(cell, vec2(0.755, 0.57) + cell.yx * vec2(0.31, 0.13)));
      albedo *= (normal.y > 0.5 ? 0.9 + 0.2 * shade + 0.8 * max(seam.x, seam.y) : 0.5) * (0.55 + 0.75 * decay(0.011 * dot(world.xz, world.xz)));
    }
#endif
    diffuse = ambient * (0.72 + 0.28 * normal.y + 0.3 * headOn);
    shine = vec3(0.0);
    float sun = dot(normal, towardSun);
    if (sun > 0.0) {
      // Only a shadow's edge needs more than one tap.
      vec3 tap = vec3(0.8, -0.3, 0.0) / 1024.0, across = vec3(-tap.y, tap.x, 0.0);
      float lit = textureLod(shadowMap, inShadowMap, 0.0);
      if (lit > 0.0 && lit < 1.0 && strain == 0.0) {
        lit = 0.25 * (textureLod(shadowMap, inShadowMap + tap, 0.0) + textureLod(shadowMap, inShadowMap - tap, 0.0)
          + textureLod(shadowMap, inShadowMap + across, 0.0) + textureLod(shadowMap, inShadowMap - across, 0.0));
      }
      diffuse += sunColor * (sun * lit);
      shine = sunColor * (sun * lit * highlight(towardSun, 37.0));
    }
#ifdef LIGHTS
    // A software renderer runs both sides of a branch, and a `for` loop once too often. So frames without lights have
    // a program of their own.
    int light = 0;
    do { addLight(lights[2 * light].xyz, lights[2 * light + 1].rgb); } while (++light < int(lightCount));
#endif
    color += albedo * diffuse + shine * surface.a;
  }

  // Bright colours roll off toward white instead of clipping.
  color = sqrt(min(color + max(max(color.r, max(color.g, color.b)) - 1.0, 0.0) * 0.2, 1.0));
  color = mix(skyColor, color, decay(fogDensity * max(fromEye - focusDistance, 0.0)));
  pixel = vec4(color, paint.a);
}
