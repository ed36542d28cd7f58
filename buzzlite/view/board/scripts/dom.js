// Small helpers for building and updating the page.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children Strings stay text.
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A picture that Python drew. Words beside it say the same, so a screen reader skips it.
 * @param {string} svg */
export function picture(svg, className = "picture") {
  const holder = make("span", { class: className, "aria-hidden": "true" });
  holder.innerHTML = svg;
  return holder;
}

/**
 * @param {string} className
 * @param {() => void} onClick
 * @param {(Node | string)[]} children
 */
export function button(className, onClick, ...children) {
  const element = make("button", { type: "button", class: className }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** Gives a function that calls `draw` only when its argument has changed.
 * @template T
 * @param {(value: T) => void} draw */
export function onChange(draw) {
  /** @type {string | undefined} */
  let last;
  return (/** @type {T} */ value) => {
    const key = JSON.stringify(value);
    if (key !== last) draw(value);
    last = key;
  };
}

export function wantsMotion() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
