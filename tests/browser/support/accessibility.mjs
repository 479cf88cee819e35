// What every screen must pass: axe-core, text contrast, and the size of touch targets.
import assert from "node:assert/strict";
import AxeBuilder from "@axe-core/playwright";

const LEAST_CONTRAST = 4.5;
const LEAST_TARGET = 44;

/** Checks the screen as it is now. The page must be drawing, or text is measured against a blank canvas. */
export async function assertAccessible(page) {
  // A result is held back for a moment.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) if (animation.animationName === "wait") animation.finish();
  });
  const faults = [...(await axeViolations(page)), ...(await faintTexts(page)), ...(await smallTargets(page))];
  assert.deepEqual(faults, []);
}

export async function axeViolations(page) {
  // The page has no frames, and this mode does not open a second tab.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

/** axe cannot judge text over a canvas, so this compares each text's colour with the pixels that lie behind it. */
export async function faintTexts(page) {
  // The server's content security policy allows a constructed sheet, and no <style>.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { -webkit-text-fill-color: transparent; caret-color: transparent }");
    document.adoptedStyleSheets.push(sheet);
  });
  const backdrop = await page.screenshot({ scale: "css", caret: "initial" });
  await page.evaluate(() => void document.adoptedStyleSheets.pop());
  const measured = await page.evaluate(measureContrasts, backdrop.toString("base64"));
  assert.notEqual(measured.length, 0, "no text was found to measure");
  return measured
    .filter(({ contrast }) => !(contrast >= LEAST_CONTRAST))
    .map(({ text, contrast }) => `"${text}" has a contrast of ${contrast.toFixed(2)}`);
}

export function smallTargets(page) {
  const measure = (targets, least) =>
    targets
      .filter((target) => target.checkVisibility())
      // A tap anywhere on the label of a checkbox or a radio button works it.
      .map((target) => [target, ((/checkbox|radio/.test(target.type) && target.labels[0]) || target).getBoundingClientRect()])
      .filter(([, { width, height }]) => Math.round(Math.min(width, height)) < least)
      .map(([target, { width, height }]) => `${target.outerHTML.slice(0, 80)} is ${width} × ${height} px`);
  return page.$$eval("a, button, input, select, summary, [data-hold], [data-stick]", measure, LEAST_TARGET);
}

/** Runs in the page. */
async function measureContrasts(backdrop) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(backdrop), (byte) => byte.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
  canvas.drawImage(image, 0, 0);
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  // A mixed colour is written as color(srgb …), with channels from 0 to 1.
  const channelsOf = (color) => color.match(/[\d.]+/g).map((value, index) => value * (color.startsWith("color(") && index < 3 ? 255 : 1));

  const front = document.activeElement.closest("dialog[open]") ?? document.body;
  const frame = front.getBoundingClientRect();
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  const measured = [];
  while (walker.nextNode()) {
    const [text, element] = [walker.currentNode.data.trim(), walker.currentNode.parentElement];
    if (!text || !element.checkVisibility({ visibilityProperty: true })) continue;
    // The overlay's numbers and banners are outlined and fade by design, and WCAG 1.4.3 exempts a logo.
    if (element.closest(".unseen, #overlay, .logo")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const { x, y, width, height, bottom } = range.getBoundingClientRect();
    if (width < 1 || y < frame.top || bottom > frame.bottom) continue;

    const [red, green, blue, ownAlpha = 1] = channelsOf(getComputedStyle(element).color);
    let alpha = ownAlpha;
    for (let layer = element; layer; layer = layer.parentElement) alpha *= getComputedStyle(layer).opacity;
    // WCAG counts a wide outline as the letters' background.
    const { webkitTextStrokeWidth, webkitTextStrokeColor, paintOrder } = getComputedStyle(element);
    const hasHalo = paintOrder.startsWith("stroke") && parseFloat(webkitTextStrokeWidth) >= 3;
    const data = hasHalo ? Uint8Array.of(...channelsOf(webkitTextStrokeColor).slice(0, 3), 255) : canvas.getImageData(x, y, width, height).data;
    const contrasts = new Float32Array(data.length / 4).map((_, pixel) => {
      const behind = data.subarray(pixel * 4, pixel * 4 + 3);
      const ink = [red, green, blue].map((byte, channel) => byte * alpha + behind[channel] * (1 - alpha));
      const ratio = (luminance(ink) + 0.05) / (luminance(behind) + 0.05);
      return Math.max(ratio, 1 / ratio);
    });
    // The worst twentieth is left out: a star or a spark behind a line does not make it hard to read.
    measured.push({ text, contrast: contrasts.sort()[Math.floor(contrasts.length / 20)] });
  }
  return measured;
}
