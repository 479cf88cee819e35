layout(location = 8) in vec2 vertexUv;
layout(location = 9) in vec4 vertexColor;
layout(location = 10) in vec4 joints;
layout(location = 11) in vec4 weights;
layout(location = 12) in vec4 vertexMaterial;
uniform highp sampler2D palette;
out vec2 uv;
flat out vec4 material;
out float opacity;

// Most vertices have only one or two joints.
mat4 pull(float joint, float weight) {
  if (weight == 0.0) return mat4(0.0);
  int row = int(joint);
  return weight * mat4(texelFetch(palette, ivec2(0, row), 0), texelFetch(palette, ivec2(1, row), 0),
    texelFetch(palette, ivec2(2, row), 0), texelFetch(palette, ivec2(3, row), 0));
}

// Also passes on what `surface.glsl` needs.
mat4 skinning() {
  opacity = vertexColor.a;
  uv = vertexUv;
  material = vertexMaterial;
  return pull(joints.x, weights.x) + pull(joints.y, weights.y) + pull(joints.z, weights.z) + pull(joints.w, weights.w);
}
