// Finds the page's elements.

/** @param {string} selector Of an element that the markup is known to hold. */
export const find = (selector) => /** @type {HTMLDialogElement & HTMLInputElement} */ (document.querySelector(selector));

/** @param {string} selector */
export const findAll = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * The event's target or its nearest ancestor that matches.
 * @param {Event} event
 * @param {string} selector
 */
export const around = ({ target }, selector) => /** @type {HTMLInputElement | null} */ (target instanceof Element ? target.closest(selector) : null);
