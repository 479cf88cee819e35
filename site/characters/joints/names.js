// The joints of the humanoid skeleton, by their names in VRM.
import * as messages from "#messages";

const TRUNK = { hips: messages.joint_pelvis, spine: messages.joint_waist, chest: messages.joint_chest, upperChest: messages.joint_upper_chest, neck: messages.joint_neck, head: messages.joint_head };
const LEFT_ARM = { leftShoulder: messages.joint_left_collarbone, leftUpperArm: messages.joint_left_shoulder, leftLowerArm: messages.joint_left_elbow, leftHand: messages.joint_left_wrist };
const RIGHT_ARM = { rightShoulder: messages.joint_right_collarbone, rightUpperArm: messages.joint_right_shoulder, rightLowerArm: messages.joint_right_elbow, rightHand: messages.joint_right_wrist };
const LEFT_LEG = { leftUpperLeg: messages.joint_left_hip, leftLowerLeg: messages.joint_left_knee, leftFoot: messages.joint_left_ankle, leftToes: messages.joint_left_toes };
const RIGHT_LEG = { rightUpperLeg: messages.joint_right_hip, rightLowerLeg: messages.joint_right_knee, rightFoot: messages.joint_right_ankle, rightToes: messages.joint_right_toes };

/**
 * What the player calls each joint, and the joint that it hangs from.
 * @type {Map<string, { title: string, parent?: string }>}
 */
export const JOINTS = new Map([
  ...chain(TRUNK),
  ...[LEFT_ARM, RIGHT_ARM].flatMap((arm) => chain(arm, "upperChest")),
  ...[LEFT_LEG, RIGHT_LEG].flatMap((leg) => chain(leg, "hips")),
]);

/**
 * @param {Record<string, () => string>} titles Each joint hangs from the one before it.
 * @param {string} [root]
 */
function chain(titles, root) {
  const names = Object.keys(titles);
  return names.map((name, index) => /** @type {const} */ ([name, { title: titles[name](), parent: names[index - 1] ?? root }]));
}
