layout(location = 8) in vec2 vertexUv;
layout(location = 9) in vec4 vertexColor;
layout(location = 10) in vec4 joints;
layout(location = 11) in vec4 weights;
layout(location = 12) in vec4 vertexMaterial;
#if defined(OPAQUE) && defined(SHADOW)
vec2 uv;
vec4 material;
#else
out vec2 uv;
flat out vec4 material;
#endif
#ifndef OPAQUE
out float opacity;
#endif

#ifdef BODY
mat4 pull(float joint, float weight) { return weight * bodyJoints[int(joint)]; }
#else
uniform highp sampler2D palette; // Each row has 64 joints.
uniform vec4 solid[6];
#define place mat3x4(solid[0], solid[1], solid[2])
#define colorAndGloss solid[3]
#define emissionAndTiles solid[4]
#define rimColor solid[5]
#define firstJoint solid[5].w

// Most vertices have only one or two joints.
mat4 pull(float joint, float weight) {
  if (weight == 0.0) return mat4(0.0);
  int index = int(firstJoint + joint);
  ivec2 at = ivec2((index & 63) * 4, index >> 6);
  return weight * mat4(texelFetch(palette, at, 0), texelFetch(palette, at + ivec2(1, 0), 0),
    texelFetch(palette, at + ivec2(2, 0), 0), texelFetch(palette, at + ivec2(3, 0), 0));
}
#endif

// Also passes on what `surface.glsl` needs.
mat4 skinning() {
#ifndef OPAQUE
  opacity = vertexColor.a;
#endif
  uv = vertexUv;
  material = vertexMaterial;
  return pull(joints.x, weights.x) + pull(joints.y, weights.y) + pull(joints.z, weights.z) + pull(joints.w, weights.w);
}
