// Shared by every board. Python draws; the browser patches the page to match.

/** Makes the children of `element` match `html`. Nodes stay, and with them focus and transitions. */
function draw(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(element, template.content);
}

function patchChildren(parent, model) {
  const wanted = [...model.childNodes];
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
  wanted.forEach((node, place) => {
    const old = parent.childNodes[place];
    if (!old) parent.append(node);
    // A new `data-fresh` asks for a new element, so that its animation plays.
    else if (old.nodeName !== node.nodeName || old.dataset?.fresh !== node.dataset?.fresh) old.replaceWith(node);
    else if (!old.isEqualNode(node)) patchNode(old, node);
  });
}

function patchNode(old, node) {
  if (node.nodeType === Node.TEXT_NODE) return void (old.data = node.data);
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patchChildren(old, node);
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The component's entry point: one `View` for each place on the page, told of all new data. */
function mounted(View) {
  const views = new WeakMap();
  return ({ parentElement, data, setTriggerValue }) => {
    if (!views.has(parentElement)) {
      views.set(parentElement, new View(parentElement.appendChild(document.createElement("div"))));
    }
    const view = views.get(parentElement);
    view.send = (value) => setTriggerValue("event", value);
    view.update(data);
    return () => clearTimeout(view.timer);
  };
}
