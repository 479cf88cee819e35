// Scripts that run in the page before its own, to watch or spare WebGL.

/** Keeps `window.webgl`: the draw calls so far, and how many GPU objects have been created and deleted. */
export function countWebGL() {
  const counts = (window.webgl = { draws: 0, created: 0, deleted: 0 });
  const kinds = { draws: /^draw(Arrays|Elements|RangeElements)/, created: /^create|^fenceSync/, deleted: /^delete/ };
  const gl = WebGL2RenderingContext.prototype;
  for (const [kind, pattern] of Object.entries(kinds)) {
    for (const name of Object.keys(gl).filter((name) => pattern.test(name))) {
      const original = gl[name];
      gl[name] = function (...values) {
        counts[kind] += 1;
        return original.apply(this, values);
      };
    }
  }
}

/** Draws only for `pictureAfter`, which saves most of a test's time without a graphics card. List it before `countWebGL`. */
export function skipDrawing() {
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter((name) => /^(draw(Arrays|Elements|RangeElements)|clear$)/.test(name))) {
    const original = gl[name];
    gl[name] = function (...values) {
      if (window.isTakingPicture) original.apply(this, values);
    };
  }
}

export function withoutAntialiasing() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false });
  };
}

/** Scripts that draw the canvas small and without antialiasing, for a test that needs the picture and not its detail. */
export const DRAWING_COARSELY = [withoutAntialiasing, () => (window.devicePixelRatio = 0.4)];

/** Runs `ticks` ticks, and gives the picture that they end on as RGBA bytes, 160 × 90. */
export function pictureAfter(page, ticks) {
  return page.evaluate((ticks) => {
    window.isTakingPicture = true;
    window.stepGame(ticks);
    window.isTakingPicture = false;
    // The canvas can be read only in the task that drew it.
    const copy = new OffscreenCanvas(160, 90).getContext("2d", { willReadFrequently: true });
    copy.drawImage(document.getElementById("view"), 0, 0, 160, 90);
    return [...copy.getImageData(0, 0, 160, 90).data];
  }, ticks);
}

/** Keeps the shell's memory as `window.wasmMemory`. */
export function keepWasmMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...values) => {
    const loaded = await instantiateStreaming(...values);
    window.wasmMemory ??= loaded.instance.exports.memory;
    return loaded;
  };
}
