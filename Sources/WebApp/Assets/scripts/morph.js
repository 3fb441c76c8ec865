// Makes an element match a new rendering while keeping the nodes that are already there, and with
// them focus, scroll positions, typed text and a tap that is under way.

/**
 * @param {Element} element
 * @param {Element} model
 */
export function morph(element, model) {
  if (element.hasAttribute("data-keep") && keyOf(element) === keyOf(model)) return;
  for (const { name } of [...element.attributes]) {
    if (!model.hasAttribute(name) && !isClientState(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  if (!element.hasAttribute("data-ui-dragging")) morphChildren(element, model);
}

/**
 * @param {Element} parent
 * @param {Element} model
 */
function morphChildren(parent, model) {
  const spare = [...parent.childNodes];
  const children = [...model.childNodes].map((wanted) => {
    const index = spare.findIndex((node) => keyOf(node) === keyOf(wanted));
    if (index < 0) return wanted;
    const [node] = spare.splice(index, 1);
    if (node instanceof Element && wanted instanceof Element) morph(node, wanted);
    else if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return node;
  });
  for (const node of spare) node.remove();
  for (const [place, node] of children.entries()) {
    if (parent.childNodes[place] !== node)
      parent.insertBefore(node, parent.childNodes[place] ?? null);
  }
}

/** @param {Node} node */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const marks = ["id", "data-keep", "data-behavior"].map((name) => node.getAttribute(name));
  return [node.nodeName, ...marks].join(" ");
}

/**
 * Scripts keep their state in these attributes, of which the server knows nothing.
 * @param {string} name
 */
function isClientState(name) {
  return name.startsWith("data-ui-") || ["open", "style", "aria-busy", "inert"].includes(name);
}
