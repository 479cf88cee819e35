// The feedback that is HTML over the canvas.

/** How each visible match looks. */
export function looksOf(page, selector) {
  return page.$$eval(selector, (all) =>
    all
      .filter((element) => element.checkVisibility())
      .map((element) => {
        const style = getComputedStyle(element);
        return {
          text: element.textContent,
          color: style.color,
          background: style.backgroundColor,
          outline: `${style.webkitTextStrokeWidth} ${style.webkitTextStrokeColor}`,
          size: Math.round(parseFloat(style.fontSize)),
          opacity: Number(style.opacity),
          scale: Number(style.scale),
          bottom: element.getBoundingClientRect().bottom,
        };
      }),
  );
}
