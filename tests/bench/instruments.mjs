// Scripts that run in a measured page before its own. They know no game, and use nothing from outside themselves.

/** Resolves `window.firstFrame` to the time at which the script that first draws has ended. */
export function watchFirstFrame() {
  const now = performance.now.bind(performance);
  const gl = WebGL2RenderingContext.prototype;
  const originals = Object.keys(gl).filter((name) => /^draw(Arrays|Elements)/.test(name)).map((name) => [name, gl[name]]);
  window.firstFrame = new Promise((resolve) => {
    for (const [name, original] of originals) {
      gl[name] = function (...values) {
        Object.assign(gl, Object.fromEntries(originals));
        window.drawnWith = this;
        resolve();
        return original.apply(this, values);
      };
    }
  }).then(now);
}

/** Takes over time and chance, so that every run plays the same fight however slow the software renderer is. */
export function takeOverFrames() {
  const [realNow, realFrame] = [performance.now.bind(performance), requestAnimationFrame.bind(window)];
  let [frame, callbacks, chance] = [0, [], 7];
  performance.now = () => (frame * 1000) / 60;
  Math.random = () => (chance = (chance * 48_271) % 2_147_483_647) / 2_147_483_647;
  window.requestAnimationFrame = (callback) => callbacks.push(callback);

  // A wait for a shader to link is the driver's time, which software rendering lengthens.
  let waited = 0;
  for (const name of ["getProgramParameter", "getProgramInfoLog", "getShaderParameter", "getShaderInfoLog"]) {
    const original = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      const [began, answer] = [realNow(), original.apply(this, values)];
      waited += realNow() - began;
      return answer;
    };
  }

  /** Sends `[type, code]` key events and runs one frame. Gives the milliseconds that the page's script took. */
  window.runFrame = async (keys = []) => {
    const gl = window.drawnWith;
    // Reading a pixel waits for the GPU, so that no call of the frame has to.
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    await new Promise(realFrame);
    const events = keys.map(([type, code]) => new KeyboardEvent(type, { code, bubbles: true, cancelable: true }));
    const due = callbacks;
    [frame, callbacks, waited] = [frame + 1, [], 0];
    const began = realNow();
    for (const event of events) document.body.dispatchEvent(event);
    for (const callback of due) callback(performance.now());
    return realNow() - began - waited;
  };
}
