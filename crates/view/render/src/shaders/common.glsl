#version 300 es
precision highp float;

layout(std140) uniform Scene {
  mat4 viewProjection;
  mat4 sunProjection;
  vec3 eye; float focusDistance;
  vec3 viewRight; float strain; // Above 0 on a slow device, which does without some effects.
  vec3 viewUp; float floorHalfWidth;
  vec3 viewAhead; float time;
  vec3 skyColor; float starStrength;
  vec3 hazeColor; float fogDensity;
  vec3 ambient; float floorHalfDepth;
  vec3 sunColor;
  vec3 towardSun; float lightCount;
  vec4 lights[8]; // A position, then a colour.
};
