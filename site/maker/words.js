// What the Maker calls the things that a file names.
import * as messages from "#messages";

/** @type {Record<import("#bindings/workshop").Kind, () => string>} */
export const KINDS = {
  Shot: messages.kind_shot, Boomerang: messages.kind_boomerang, Summon: messages.kind_summon, Beam: messages.kind_beam, Rush: messages.kind_rush,
  Uppercut: messages.kind_uppercut, Grab: messages.kind_grab, Counter: messages.kind_counter, Trap: messages.kind_trap, Teleport: messages.kind_teleport,
  Dive: messages.kind_dive, Strike: messages.kind_strike, Stance: messages.kind_stance, Charge: messages.kind_charge,
};

/** @type {Record<import("#bindings/workshop").Slot, () => string>} */
export const SLOTS = {
  Head: messages.slot_head, Hair: messages.slot_hair, Hat: messages.slot_hat, Ears: messages.slot_ears, Face: messages.slot_face, Top: messages.slot_top,
  Arms: messages.slot_arms, Hands: messages.slot_hands, Waist: messages.slot_waist, Belt: messages.slot_belt, Legs: messages.slot_legs, Feet: messages.slot_feet,
  Back: messages.slot_back, Tail: messages.slot_tail,
};

/** @type {Record<import("#bindings/workshop").Element, () => string>} */
export const ELEMENTS = {
  Stars: messages.element_stars, Fire: messages.element_fire, Venom: messages.element_venom, Darkness: messages.element_darkness, Lightning: messages.element_lightning,
  Crystal: messages.element_crystal, Moon: messages.element_moon, Steam: messages.element_steam, Sun: messages.element_sun,
};

/** @type {Record<import("#bindings/workshop").Eyes, () => string>} */
export const EYES = { Round: messages.eyes_round, Lashes: messages.eyes_lashes, Slit: messages.eyes_slit, Glowing: messages.eyes_glowing };
/** @type {Record<import("#bindings/workshop").Mouth, () => string>} */
export const MOUTHS = { Teeth: messages.mouth_teeth, Fangs: messages.mouth_fangs, Hidden: messages.mouth_hidden };

/** @type {Record<keyof import("#bindings/workshop").Colors, () => string>} */
export const COLORS = {
  skin: messages.color_skin, hair: messages.slot_hair, top: messages.slot_top, legs: messages.slot_legs, trim: messages.color_trim, gear: messages.color_gear, glow: messages.color_glow,
};

/** @type {Record<import("#bindings/workshop").Slider, () => string>} */
export const SLIDERS = { Speed: messages.slider_speed, Reach: messages.slider_reach, Power: messages.slider_power, Effect: messages.slider_effect };
/** @type {Record<import("#bindings/workshop").KeyFrame, () => string>} */
export const KEY_FRAMES = { WindUp: messages.key_wind_up, Strike: messages.key_strike, FollowThrough: messages.key_follow_through };
/** @type {Record<import("#bindings/workshop").Limb, () => string>} */
export const LIMBS = { LeftHand: messages.limb_left_hand, RightHand: messages.limb_right_hand, LeftFoot: messages.limb_left_foot, RightFoot: messages.limb_right_foot };

/**
 * Each name with its label.
 * @template {string} Name
 * @param {Record<Name, () => string>} words
 */
export const labelled = (words) => /** @type {Name[]} */ (Object.keys(words)).map((name) => /** @type {[Name, string]} */ ([name, words[name]()]));

/**
 * An input in arrows, for a fighter who faces right.
 * @param {string} input
 */
export function spelled(input) {
  /** @type {Record<string, string>} */
  const signs = { 5: "", 6: "→ ", 4: "← ", 2: "↓ ", 8: "↑ ", j: `${messages.input_in_air()} `, s: "", c: "", EX: "S+T", HS: "H+S", ">": ", " };
  if (input.endsWith("riposte")) return messages.input_riposte();
  return input === "burst" ? "L+T" : input.replace(/EX|HS|./g, (sign) => signs[sign] ?? sign);
}
