// Finds what is wrong with a screen's layout. All of it runs in the page.

/** Before the page's own scripts: keeps `window.fighterParts()`, the rectangles on screen of the figures' solids. */
export function watchFighters() {
  const FLOATS_A_SOLID = 24;
  const gl = WebGL2RenderingContext.prototype;
  const [VERTEX_BYTES, JOINTS_AT, WEIGHTS_AT, SCENE_FLOATS, STYLE_FLOATS] = [52, 36, 44, 100, 48];
  const { bufferSubData, bufferData, bindBuffer, bindBufferBase, bindVertexArray, vertexAttribPointer, drawElementsInstanced, texSubImage2D, uniform4fv } = gl;
  /** The vertices of each character and of each of Main Event's bodies, by its vertex array. */
  const meshes = new Map();
  /** What each uniform buffer holds. */
  const blocks = new Map();
  /** Where each batch of solids begins in the shared buffer, by its vertex array. */
  const starts = new Map();
  let [bound, layout, matrix, instances, batches, bodies, joints, character] = [null, null, null, null, [], [], null, null];
  /** The buffer of all instances, which is the first that is made to be written again. */
  let shared;
  /** The uniform buffer that was bound last. */
  let block;
  gl.bindBuffer = function (target, buffer) {
    if (target === this.ARRAY_BUFFER) bound = buffer;
    if (target === this.UNIFORM_BUFFER) block = buffer;
    bindBuffer.call(this, target, buffer);
  };
  gl.bindBufferBase = function (target, index, buffer) {
    bindBufferBase.call(this, target, index, (block = buffer));
  };
  gl.bindVertexArray = function (array) {
    bindVertexArray.call(this, (layout = array));
  };
  gl.bufferData = function (target, size, usage) {
    if (target === this.ARRAY_BUFFER && usage === this.DYNAMIC_DRAW) shared ??= bound;
    if (target === this.ARRAY_BUFFER && size instanceof ArrayBuffer) meshes.set(layout, new DataView(size));
    bufferData.call(this, target, size, usage);
  };
  gl.vertexAttribPointer = function (attribute, size, type, isNormalised, stride, offset) {
    if (attribute === 2 && stride === FLOATS_A_SOLID * 4 && bound === shared) starts.set(layout, offset / 4);
    vertexAttribPointer.call(this, attribute, size, type, isNormalised, stride, offset);
  };
  // A frame uploads its camera, and then its instances or its bodies' styles.
  gl.bufferSubData = function (target, offset, memory, start, length) {
    const floats = target !== this.ELEMENT_ARRAY_BUFFER && length && new Float32Array(memory.slice(start, start + length).buffer);
    if (target === this.UNIFORM_BUFFER && floats.length === SCENE_FLOATS) [matrix, batches, bodies] = [floats, [], []];
    else if (target === this.UNIFORM_BUFFER) blocks.set(block, floats);
    else if (target === this.ARRAY_BUFFER && bound === shared) instances = floats;
    bufferSubData.call(this, target, offset, memory, start ?? 0, length ?? 0);
  };
  gl.drawElementsInstanced = function (mode, indices, type, offset, count) {
    if (starts.has(layout)) batches.push(instances.subarray(starts.get(layout)).subarray(0, count * FLOATS_A_SOLID));
    if (character) {
      bodies.push({ vertices: meshes.get(layout), place: character, palette: joints.subarray(16 * character.at(-1)) });
    } else if (meshes.has(layout)) {
      // The place and the joints of one of Main Event's bodies follow its style.
      const place = blocks.get(block).subarray(STYLE_FLOATS);
      bodies.push({ vertices: meshes.get(layout), place, palette: place.subarray(FLOATS_A_SOLID) });
    }
    character = null;
    drawElementsInstanced.call(this, mode, indices, type, offset, count);
  };

  // All the characters' joints go up together. Each is given its solid just before it is drawn.
  gl.texSubImage2D = function (...values) {
    joints = values.at(-1).slice();
    texSubImage2D.apply(this, values);
  };
  gl.uniform4fv = function (location, values) {
    character = values.slice();
    uniform4fv.call(this, location, values);
  };

  function onScreen(local, solid) {
    const world = [0, 4, 8].map((row) => local.reduce((sum, value, at) => sum + value * solid[row + at], 0));
    const [x, y, w] = [0, 1, 3].map((row) => [...world, 1].reduce((sum, value, at) => sum + value * matrix[at * 4 + row], 0));
    return [(0.5 + x / w / 2) * innerWidth, (0.5 - y / w / 2) * innerHeight];
  }

  function rectangleOf(solid) {
    const corners = Array.from({ length: 8 }, (_, corner) => onScreen([(corner & 1) - 0.5, ((corner >> 1) & 1) - 0.5, (corner >> 2) - 0.5, 1], solid));
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  }

  /** A small square round each of some of its vertices, which follow their strongest joint. */
  function* specksOf({ vertices, place, palette }) {
    for (let at = 0; at < vertices.byteLength; at += 17 * VERTEX_BYTES) {
      const weights = [0, 1, 2].map((index) => vertices.getUint8(at + WEIGHTS_AT + index));
      const joint = 16 * vertices.getUint16(at + JOINTS_AT + 2 * weights.indexOf(Math.max(...weights)), true);
      const rest = [...[0, 4, 8].map((offset) => vertices.getFloat32(at + offset, true)), 1];
      const [x, y] = onScreen([0, 1, 2, 3].map((row) => rest.reduce((sum, value, column) => sum + value * palette[joint + 4 * column + row], 0)), place);
      yield { left: x - 1, right: x + 1, top: y - 1, bottom: y + 1 };
    }
  }

  window.fighterParts = () =>
    batches
      .flatMap((floats) => Array.from({ length: floats.length / FLOATS_A_SOLID }, (_, at) => floats.subarray(at * FLOATS_A_SOLID)))
      // A figure has a rim of light, and none of the tiles that mark scenery.
      .filter((solid) => solid[20] + solid[21] + solid[22] > 0 && solid[19] === 0)
      .map(rectangleOf)
      .concat(bodies.flatMap((body) => [...specksOf(body)]));
}

/** Keeps `window.layoutFaults()`, which names each fault of the dialog in front, or else of the screen. */
export function installLayoutChecks() {
  const CONTROLS = "a, button, input, select, [data-hold], [data-stick]";
  const PANELS = ".panel, #band, .health, #hearts, #readouts, #mode-line, #room-readout, #moves p, #duel-help";
  /** Effects fly about by design, a name ends in an ellipsis, and the input history runs out of its box. */
  const UNCHECKED_TEXT = ".unseen, #overlay, option, #readouts p:last-child";
  /** Rounding, and the slant of italics. */
  const SLACK = 1.5;

  const nameOf = (element) => (element.id ? `#${element.id}` : `${element.localName} "${element.textContent.trim().replaceAll(/\s+/g, " ").slice(0, 24) || element.name}"`);
  const boxOf = (element) => element.getBoundingClientRect();
  const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const windowBox = () => new DOMRect(0, 0, innerWidth, innerHeight);
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY) && element.scrollHeight > element.clientHeight + SLACK;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const fitsAcross = (inner, outer) => inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
  const fitsDown = (inner, outer) => inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  const pairsOf = (list) => list.flatMap((one, index) => list.slice(index + 1).map((other) => [one, other]));

  /** Each line of text, as high as its letters and not as its font's spacing. */
  function linesIn(root) {
    const [walker, range, lines] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range(), []];
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement;
      if (!walker.currentNode.data.trim() || !element.checkVisibility() || element.closest(UNCHECKED_TEXT)) continue;
      range.selectNode(walker.currentNode);
      for (const { x, y, width, height } of range.getClientRects()) {
        lines.push({ element, box: new DOMRect(x, y + height * 0.15, width, height * 0.7) });
      }
    }
    return lines;
  }

  /** Text must lie within the window, and within every box round it that clips or has a border or a background. */
  function isCutOff({ element, box }) {
    let canScroll = false;
    for (let outer = element; outer !== document.body; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      canScroll ||= scrolls(outer);
      const isFrame = style.overflowX !== "visible" || style.borderLeftWidth !== "0px" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
      if (isFrame && !(fitsAcross(box, boxOf(outer)) && (canScroll || fitsDown(box, boxOf(outer))))) return true;
      // What is placed by itself belongs to the box that it is placed in.
      if (style.position === "absolute" && outer.offsetParent) outer = outer.offsetParent.firstElementChild;
    }
    return !fitsAcross(box, windowBox()) || !(canScroll || fitsDown(box, windowBox()));
  }

  function controlsOverlap(one, other) {
    const [a, b] = [one, other].map(boxOf);
    if (![one, other].every((control) => control.matches(".touch-set > *"))) return overlap(a, b);
    const apart = Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2;
    return apart < (a.width + b.width) / 2 - SLACK;
  }

  function isReachable(control, front) {
    if (front.open) control.scrollIntoView({ block: "nearest" });
    const box = boxOf(control);
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return fitsAcross(box, windowBox()) && fitsDown(box, windowBox()) && control.contains(hit);
  }

  function faultsOverFighters(things) {
    const parts = window.fighterParts();
    if (parts.length === 0) return ["no fighter is drawn"];
    const isOutside = parts.some((part) => !fitsAcross(part, windowBox()) || !fitsDown(part, windowBox()));
    const covering = things.filter(({ box }) => parts.some((part) => overlap(part, box)));
    return [...(isOutside ? ["a fighter is out of the window"] : []), ...covering.map(({ element }) => `${nameOf(element)} covers a fighter`)];
  }

  window.layoutFaults = () => {
    for (const animation of document.getAnimations()) if (animation.effect.getTiming().iterations < Infinity) animation.finish();
    const front = document.activeElement.closest("dialog[open]") ?? shown(document, "dialog[open]").at(-1) ?? document.querySelector("main");
    front.scrollTop = 0;
    const [lines, controls] = [linesIn(front), shown(front, CONTROLS)];
    const boxes = (elements) => elements.map((element) => ({ element, box: boxOf(element) }));
    const faults = lines.filter(isCutOff).map(({ element }) => `${nameOf(element)} is cut off`);

    const isSmall = ({ element }) => parseFloat(getComputedStyle(element).fontSize) < 12;
    faults.push(...lines.filter(isSmall).map(({ element }) => `${nameOf(element)} has text under 12 px`));

    const isApart = (one, other) => !one.element.contains(other.element) && !other.element.contains(one.element);
    const panels = boxes(shown(front, PANELS));
    // A round button's label may reach into the corner of its neighbour's square.
    const labels = lines.filter(({ element }) => !element.matches("[data-hold]"));
    const clashes = [
      ...pairsOf(boxes(controls)).filter(([one, other]) => controlsOverlap(one.element, other.element)),
      ...pairsOf([...labels, ...panels]).filter(([one, other]) => overlap(one.box, other.box) && isApart(one, other)),
      ...boxes(controls).flatMap((control) =>
        [...labels, ...panels.filter(({ element }) => element.id !== "band")]
          .filter((other) => overlap(control.box, other.box) && isApart(control, other))
          .map((other) => [control, other]),
      ),
    ];
    faults.push(...clashes.map(([one, other]) => `${nameOf(one.element)} overlaps ${nameOf(other.element)}`));

    if (!front.open) {
      faults.push(...faultsOverFighters([...lines, ...panels, ...boxes(controls)]));
      faults.push(...shown(front, "#home, .panel").filter(scrolls).map((one) => `${nameOf(one)} has to be scrolled`));
    }
    for (const arena of shown(front, "dialog .arena")) if (overlap(boxOf(arena), boxOf(front))) faults.push(`${nameOf(front)} covers the preview`);
    for (const control of controls.filter((one) => !one.closest("[inert]"))) {
      if (!isReachable(control, front)) faults.push(`${nameOf(control)} is out of reach`);
      const zooms = control.matches("select, [type=text]") && parseFloat(getComputedStyle(control).fontSize) < 16;
      if (zooms) faults.push(`${nameOf(control)} has text under 16 px`);
    }
    front.scrollTop = 0;
    return [...new Set(faults)];
  };
}
