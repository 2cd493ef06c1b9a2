// Builds elements. Strings become text nodes, so a user's name can never become markup.

/** @typedef {Record<string, string|number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node|string)[]} children
 */
function fillElement(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node|string)} children
 */
function html(tag, attributes, ...children) {
  return fillElement(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node|string)} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  return fillElement(element, attributes, children);
}

/**
 * The first match, which must exist and be of that type.
 * @template {Element} E
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => E} type
 */
function required(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page lacks ${selector}`);
  return element;
}

/**
 * A piece of its line, to stand before a name.
 * @param {{color: string, dashes: string}} pen
 */
function lineSample({color, dashes}) {
  const line = svg('path', {class: `line ${color}`, d: 'M0 5h22', 'stroke-dasharray': dashes});
  return svg('svg', {class: 'chart sample', viewBox: '0 0 22 10', 'aria-hidden': 'true'}, line);
}

/**
 * The approach that an element of a chart belongs to, if any.
 * @param {EventTarget|null} target
 */
function approachOf(target) {
  const group = target instanceof Element ? target.closest('[data-approach]') : null;
  return group ? Number(group.getAttribute('data-approach')) : undefined;
}

/**
 * The items of an attribute that has '|' between them.
 * @param {Element} element
 * @param {string} name
 */
function listIn(element, name) {
  return element.getAttribute(name)?.split('|') ?? [];
}
