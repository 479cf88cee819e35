layout(std140) uniform Style {
  vec4 tint; // A colour that covers the figure, and how much.
  vec4 light; // The way to the light, and the ink line's width in units.
  vec4 rimLight; // Its colour and its strength.
  vec4 shadow; // The colour and the opacity of the shadow on the floor.
  vec4 trail; // How far ribbons and tails lag, and how much they flutter.
  vec4 glow; // The fighter's own colour, and 1 if an import is a cut-out.
  vec4 head; // Its middle at rest, and its radius.
  vec4 eyePlace; // From the middle, the height, and the two radii.
  vec4 mouthPlace; // The height, half the width, the kind of mouth and the kind of eyes.
  vec4 lids; // How open, how fierce, how far the brows are raised, and a sign that stands for the eye.
  vec4 gaze; // Across, up, the pupil's size, and the brows' thickness.
  vec4 mouth; // How open, how glad, how clenched, and how crooked.
#ifndef IMPORTED
#define BODY
  mat3x4 place;
  vec4 colorAndGloss, emissionAndTiles, rimColor;
  mat4 bodyJoints[23];
#endif
};

const vec3 INK = vec3(0.09, 0.05, 0.15);
