// Several fingers at once, as real touch events.

export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  let nextId = 0;

  async function send(type, touchPoints) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    // Moves reach the page with its next frame.
    if (type === "touchMove") await page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** A point of an element, in shares of its half-size from its middle. Right and down are positive. */
  async function pointOf(selector, right, below) {
    const { x, y, width, height } = await page.locator(selector).filter({ visible: true }).boundingBox();
    return { x: x + (width * (1 + right)) / 2, y: y + (height * (1 + below)) / 2 };
  }

  async function touch(selector, right = 0, below = 0) {
    const id = (nextId += 1);
    down.set(id, { id, ...(await pointOf(selector, right, below)) });
    await send("touchStart", [...down.values()]);
    return {
      async slide(right, below) {
        down.set(id, { id, ...(await pointOf(selector, right, below)) });
        await send("touchMove", [...down.values()]);
      },
      async lift() {
        const point = down.get(id);
        down.delete(id);
        await send("touchEnd", [point]);
      },
    };
  }

  return { touch, tap: async (...where) => (await touch(...where)).lift() };
}
