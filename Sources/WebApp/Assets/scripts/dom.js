/** @param {string} html Rendered by the server. */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * An element that the server always renders.
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(parent, selector) {
  const element = parent.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * A new copy of one of the page's templates. Scripts get all their words this way.
 * @param {string} name
 */
export function stamp(name) {
  return find(parse(find(document, `#${name}-template`).innerHTML), "*");
}

/**
 * The nearest match at or around an event's target.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function within(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Whether a click asks for nothing special, such as a new tab.
 * @param {MouseEvent} event
 */
export function isPlainClick(event) {
  return !(event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey);
}
