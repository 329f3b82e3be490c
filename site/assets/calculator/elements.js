"use strict";

/** Text only ever becomes a text node. @template {keyof HTMLElementTagNameMap} T @param {T} tag
 * @param {Record<string, any>} attributes @param {any[]} children */
function makeElement(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** @param {Element} within @param {string} name */
function partOf(within, name) {
  return /** @type {HTMLElement} */ (within.querySelector(`[data-part=${name}]`));
}

/** @param {Element | null} element */
function unfoldTo(element) {
  for (let parent = element; parent; parent = parent.parentElement) {
    if (parent instanceof HTMLDetailsElement) parent.open = true;
  }
}
