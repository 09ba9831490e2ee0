// Dragging and turning ships, by finger and by keyboard. The host keeps the fleet, and
// judges every move.

import { arrows } from "./battle.js";
import { around, find, marker, moveTo, preventFling } from "./dom.js";
import { send } from "./link.js";

/** @import { Picture } from "./link.js" */

const leastDrag = 8; // pixels; a shorter one is a tap

/** @type {Picture} */
let picture;
/** @type {Drag | undefined} */
let drag;
let dragged = false; // the last press was a drag, so its click turns nothing

/** @param {Picture} next */
export function drawPlacing(next) {
	picture = next;
	if (next.view !== "placing") drag?.end();
	drag?.mark();
}

/**
 * @param {HTMLElement} ship
 * @param {Record<string, unknown>} action
 */
async function move(ship, action) {
	if ((await send({ ...action, match: picture.match, ship: Number(ship.dataset.ship) })) !== "refused") return;
	const now = find(`#${ship.id}`);
	now?.classList.add("refused");
	now?.addEventListener("animationend", () => now.classList.remove("refused"), { once: true });
}

/**
 * Returns which of a ship's cells a pointer is on.
 * @param {HTMLElement} ship
 * @param {MouseEvent} event
 */
function cellUnder(ship, event) {
	const box = ship.getBoundingClientRect();
	const length = Number(ship.style.getPropertyValue("--length"));
	const along = ship.matches(".down") ? (event.clientY - box.top) / box.height : (event.clientX - box.left) / box.width;
	return Math.min(Math.max(Math.floor(along * length), 0), length - 1);
}

/** A ship under a finger, with the berth that it would drop into. */
class Drag {
	moved = false;

	/**
	 * @param {HTMLElement} ship
	 * @param {PointerEvent} start
	 */
	constructor(ship, start) {
		this.ship = ship;
		this.start = start;
		this.vertical = ship.matches(".down");
		this.grip = cellUnder(ship, start);
		this.at = { row: 0, col: 0 };
		this.overSea = false;
		this.held = marker(`${ship.className} held`, this.at);
		this.berth = marker(`${ship.className} berth`, this.at);
		this.held.append(...ship.cloneNode(true).childNodes);
		for (const part of [this.held, this.berth]) part.style.setProperty("--length", ship.style.getPropertyValue("--length"));
	}

	/** @param {PointerEvent} event */
	follow(event) {
		const sea = find("#placing .sea")?.getBoundingClientRect();
		this.moved ||= Math.hypot(event.clientX - this.start.clientX, event.clientY - this.start.clientY) > leastDrag;
		if (!sea || !this.moved) return;
		const pitch = sea.width / picture.size;
		const left = event.clientX - pitch * (0.5 + (this.vertical ? 0 : this.grip));
		const top = event.clientY - pitch * (0.5 + (this.vertical ? this.grip : 0));
		Object.assign(this.held.style, { left: `${left}px`, top: `${top}px` });
		this.held.style.setProperty("--pitch", `${pitch}px`);
		this.at = { row: Math.round((top - sea.top) / pitch), col: Math.round((left - sea.left) / pitch) };
		this.overSea = event.clientX > sea.left - pitch && event.clientX < sea.right + pitch && event.clientY > sea.top - pitch && event.clientY < sea.bottom + pitch;
		moveTo(this.berth, this.at);
		this.berth.hidden = !this.overSea;
		this.mark();
	}

	/** Shows the drag, also in a picture that has come during it. */
	mark() {
		if (!this.moved) return;
		this.ship.classList.add("lifted");
		if (!this.held.isConnected) document.body.append(this.held);
		if (!this.berth.isConnected) find("#placing .sea")?.append(this.berth);
	}

	async drop() {
		if (this.moved) {
			dragged = true;
			await move(this.ship, this.overSea ? { do: "put", at: this.at, vertical: this.vertical } : { do: "dock" });
		}
		this.end();
	}

	end() {
		this.held.remove();
		this.berth.remove();
		this.ship.classList.remove("lifted");
		if (drag === this) drag = undefined;
	}
}

document.addEventListener("pointerdown", (event) => {
	const ship = around(event, "[data-ship]");
	dragged = false;
	if (!ship || !event.isPrimary || event.button !== 0) return;
	drag?.end();
	drag = new Drag(ship, event);
});

document.addEventListener("pointermove", (event) => event.isPrimary && drag?.follow(event));
preventFling(() => Boolean(drag?.moved));
document.addEventListener("pointercancel", () => drag?.end());
document.addEventListener("pointerup", (event) => {
	if (!event.isPrimary) return;
	void drag?.drop();
	drag = undefined;
});

document.addEventListener("click", (event) => {
	const ship = around(event, "[data-ship]");
	const endsDrag = dragged && event.detail > 0;
	dragged = false;
	if (ship && !endsDrag) void move(ship, { do: "turn", grip: event.detail > 0 ? cellUnder(ship, event) : 0 });
});

document.addEventListener("keydown", (event) => {
	const ship = around(event, "[data-ship]");
	if (!ship || event.ctrlKey || event.metaKey || event.altKey) return;
	if (arrows[event.key]) void move(ship, { do: "nudge", at: arrows[event.key] });
	else if (event.key.toLowerCase() === "r") void move(ship, { do: "turn" });
	else if (event.key === "Delete" || event.key === "Backspace") void move(ship, { do: "dock" });
	else return;
	event.preventDefault();
});
