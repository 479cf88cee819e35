// Listeners that last as long as the page.

/**
 * Hears each such event anywhere in the page, also in parts that are added later. Capturing also brings the events
 * that do not bubble.
 * @template {string} Type
 * @param {Type} type
 * @param {(event: Type extends keyof WindowEventMap ? WindowEventMap[Type] : Event) => unknown} listener
 */
export function on(type, listener) {
  addEventListener(type, /** @type {EventListener} */ (listener), { capture: true, passive: false });
}
