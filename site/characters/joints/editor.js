// The joint editor: which bone each joint is, and where it lies.
import * as messages from "#messages";
import { element, fields, fillList } from "../form.js";
import { Board } from "./board.js";
import { JOINTS } from "./names.js";

/** @typedef {import("../../importer.js").Corrections} Corrections */
/** @typedef {import("./projection.js").Place} Place */

/**
 * @typedef {object} Owner
 * @property {(change: (corrections: Corrections) => Corrections) => void} correct
 * @property {() => void} rest Brings the figure to rest, if it is in motion.
 */

/** A button moves a joint further than a key, which repeats. */
const STEPS_A_CLICK = 2;

export class Editor {
  #owner;
  #board;
  /** @type {import("../../importer.js").Skeleton | undefined} */
  #skeleton;
  /** @type {Corrections} */
  #corrections = {};
  /** @type {import("./projection.js").Projection | undefined} */
  #projection;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    this.#board = new Board(element("#joint-board"), {
      select: (joint) => this.#select(joint),
      move: (joint, to) => owner.correct((old) => ({ ...old, joints: { ...old.joints, [joint]: to } })),
    });
    fillList("joint", [...JOINTS].map(([joint, { title }]) => [title, joint]), "leftLowerArm");
    fields("joint")[0].onchange = () => this.#select(this.#joint);
    fields("bone")[0].onchange = () => this.#reset(fields("bone")[0].value || null);
    element("#joint-reset").onclick = () => this.#reset(undefined);
    element("#joints-reset").onclick = () => owner.correct(({ isHuman, cut }) => ({ isHuman, ...(cut && { cut }) }));
    for (const button of element("#joint-arrows").querySelectorAll("button")) {
      const [right, down] = button.value.split(" ").map((way) => Number(way) * STEPS_A_CLICK);
      button.onclick = () => (owner.rest(), this.#board.nudge([right, down]));
    }
  }

  get #joint() {
    return fields("joint")[0].value;
  }

  /**
   * @param {import("../../importer.js").Skeleton} skeleton It may be older than the corrections, which then prevail.
   * @param {Corrections} corrections
   * @param {import("./projection.js").Projection} [projection] None while the figure moves.
   */
  show(skeleton, corrections, projection) {
    // A list that is filled again closes under the player's hand.
    if (String(skeleton.bones) !== String(this.#skeleton?.bones ?? "?")) {
      const bones = skeleton.bones.map((bone) => /** @type {[string, string]} */ ([bone, bone]));
      fillList("bone", bones.length > 0 ? [[messages.none(), ""], ...bones] : [], "");
    }
    [this.#skeleton, this.#corrections, this.#projection] = [skeleton, corrections, projection];
    this.#draw();
  }

  /** @param {string} joint */
  #select(joint) {
    fields("joint")[0].value = joint;
    this.#owner.rest();
    this.#draw();
  }

  /**
   * Forgets where the selected joint was moved to, and gives it a bone.
   * @param {string | null | undefined} bone Null for none, and undefined for the importer's.
   */
  #reset(bone) {
    const joint = this.#joint;
    this.#owner.rest();
    this.#owner.correct((old) => {
      // A bone serves one joint, and an earlier correction may have given it to another.
      const bones = Object.entries(old.bones ?? {}).filter(([other, its]) => other !== joint && (!its || its !== bone));
      const joints = Object.entries(old.joints ?? {}).filter(([other]) => other !== joint);
      return { ...old, bones: Object.fromEntries(bone === undefined ? bones : [...bones, [joint, bone]]), joints: Object.fromEntries(joints) };
    });
  }

  #draw() {
    if (!this.#skeleton) return;
    const [{ from, joints }, { bones: picked = {}, joints: moved = {} }, joint] = [this.#skeleton, this.#corrections, this.#joint];
    const places = new Map(Object.entries(joints).map(([name, { at }]) => [name, moved[name] ?? at]));
    this.#board.show(places, joint, this.#projection);
    fields("bone")[0].value = (joint in picked ? picked[joint] : joints[joint]?.bone) ?? "";
    element("#joint-board").ariaLabel = messages.character_the_figure_joints_with_joint({ joint: JOINTS.get(joint)?.title });
    element("#joints-problem").textContent = from ? "" : messages.character_moves_one_piece_until();
    for (const button of element("#joint-arrows").children) button.ariaDisabled = String(!places.has(joint));
  }
}
