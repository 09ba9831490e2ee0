// Small helpers for the document, and the way that a new picture takes the place of the last.

/** @typedef {{row: number, col: number}} Cell */

/**
 * @param {string} selector
 * @param {ParentNode | null} within
 * @returns {HTMLElement | null}
 */
export function find(selector, within = document) {
	return within?.querySelector(selector) ?? null;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
	return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Returns the nearest element around an event's target that fits a selector.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function around(event, selector) {
	return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Keeps a moving finger from the browser while the page follows it. Chromium takes a quick swipe
 * for a fling even where nothing scrolls, and spends the next tap on stopping it.
 * @param {() => boolean} following
 */
export function preventFling(following) {
	document.addEventListener("touchmove", (event) => following() && event.cancelable && event.preventDefault(), { passive: false });
}

/**
 * Changes an element's words, unless it has them: a screen reader would say them again.
 * @param {Element | null} element
 * @param {string} words
 */
export function write(element, words) {
	if (element && element.textContent !== words) element.textContent = words;
}

/**
 * Puts an element on a cell of the sea that it lies in.
 * @param {HTMLElement} element
 * @param {Cell} cell
 */
export function moveTo(element, { row, col }) {
	element.style.setProperty("--row", String(row));
	element.style.setProperty("--col", String(col));
}

/**
 * Makes something that lies on a cell.
 * @param {string} className
 * @param {Cell} cell
 */
export function marker(className, cell, words = "") {
	const element = Object.assign(document.createElement("b"), { className, textContent: words });
	moveTo(element, cell);
	return element;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
	return new Promise((wake) => setTimeout(wake, milliseconds));
}

let noteTimer = 0;

/**
 * Tells the player something for a few seconds, or with no words takes it away.
 * @param {string} words
 */
export function note(words, { seen = true } = {}) {
	const element = /** @type {HTMLElement} */ (find("#note"));
	element.textContent = words;
	element.hidden = words === "";
	element.classList.toggle("unseen", !seen);
	clearTimeout(noteTimer);
	noteTimer = setTimeout(() => (element.hidden = true), 4000);
}

/**
 * Makes an element's content equal to some HTML of the host's. It keeps each element that it
 * can, so that the focus, a finger and a screen reader stay where they are.
 * @param {HTMLElement} element
 * @param {string} html
 */
export function morph(element, html) {
	const template = document.createElement("template");
	template.innerHTML = html;
	const focused = document.activeElement;
	morphChildren(element, template.content);
	if (focused && !focused.isConnected) {
		(document.getElementById(focused.id) ?? find("h1"))?.focus({ preventScroll: true });
	}
}

/**
 * @param {Element} old
 * @param {ParentNode} next
 */
function morphChildren(old, next) {
	const wanted = [...next.childNodes];
	const ids = new Set(wanted.map(idOf));
	for (const child of [...old.children]) {
		if (child.id && !ids.has(child.id)) child.remove();
	}
	wanted.forEach((node, i) => {
		const current = old.childNodes[i] ?? null;
		if (current?.nodeName === node.nodeName && idOf(current) === idOf(node)) morphNode(current, node);
		else old.insertBefore(node, current);
	});
	while (old.childNodes.length > wanted.length) old.lastChild?.remove();
}

/** @param {Node} node */
function idOf(node) {
	return node instanceof Element ? node.id : "";
}

/**
 * @param {Node} old
 * @param {Node} next
 */
function morphNode(old, next) {
	if (!(old instanceof Element && next instanceof Element)) {
		if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
		return;
	}
	if (old.hasAttribute("data-script") && next.hasAttribute("data-script")) return; // the script fills it
	for (const name of old.getAttributeNames()) {
		if (!next.hasAttribute(name)) old.removeAttribute(name);
	}
	for (const { name, value } of next.attributes) {
		if (old.getAttribute(name) !== value) old.setAttribute(name, value);
	}
	morphChildren(old, next);
}
