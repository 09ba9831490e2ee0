// Aiming and firing, by finger and by keyboard. The host judges every shot.

import { all, around, find, marker, note, preventFling, write } from "./dom.js";
import { send } from "./link.js";

/** @import { Cell } from "./dom.js" */
/** @import { Picture, Shot } from "./link.js" */

/** @type {Record<string, Cell | undefined>} */
export const arrows = {
	ArrowUp: { row: -1, col: 0 },
	ArrowDown: { row: 1, col: 0 },
	ArrowLeft: { row: 0, col: -1 },
	ArrowRight: { row: 0, col: 1 },
};

const tripleSteps = [{ row: 0, col: 1 }, { row: 1, col: 1 }, { row: 1, col: 0 }, { row: 1, col: -1 }];

/** @type {Picture} */
let picture;
/** What the player has picked. It lasts through a reload. */
let sights = { match: "", seat: -1, picks: /** @type {Cell[]} */ ([]), turns: 0 };
let cursor = { row: 0, col: 0 };
let typed = "";
let peeking = false;
let sliding = false;
/** @type {Record<string, unknown>} */
let lastShot = {};
let firedAt = ""; // the moment of the last shot, which is not fired at twice

/** @param {Cell} cell */
const nameOf = ({ row, col }) => String.fromCharCode(65 + row) + (col + 1);
/** @type {(a: Cell, b: Cell) => boolean} */
const same = (a, b) => a.row === b.row && a.col === b.col;
/** @type {(cell: Cell, step: Cell, times?: number) => Cell} */
const plus = (cell, step, times = 1) => ({ row: cell.row + times * step.row, col: cell.col + times * step.col });
/** @param {Cell} cell */
const inside = ({ row, col }) => Math.min(row, col) >= 0 && Math.max(row, col) < picture.size;
/** @type {(words: string | undefined, value: string) => string} */
const fill = (words, value) => (words ?? "").split("\u0001").join(value);

const oceans = () => all(".ocean[data-seat]");
const ocean = () => find(`.ocean[data-seat="${sights.seat}"]`);
const buttons = () => all(`.ocean[data-seat="${sights.seat}"] [role="gridcell"] button`);
const need = () => Number(ocean()?.dataset.need ?? 0);
/** @param {Cell} cell */
const buttonAt = (cell) => buttons()[cell.row * picture.size + cell.col];
/** @param {Cell} cell */
const isShot = (cell) => buttonAt(cell)?.hasAttribute("data-shot") ?? true;

/**
 * Brings the sights into a new picture.
 * @param {Picture} next
 */
export function drawBattle(next) {
	picture = next;
	if (!next.match) return;
	if (sights.match !== next.match) {
		const kept = JSON.parse(sessionStorage.getItem("sights") ?? "null");
		sights = kept?.match === next.match ? kept : { match: next.match, seat: -1, picks: [], turns: 0 };
		peeking = false;
	}
	const choice = next.myTurn ? all(".ocean[data-open]") : oceans();
	if (choice.length > 0 && !choice.some((other) => other === ocean())) pickOcean(Number(choice[0]?.dataset.seat));
	if (need() === 0) sights.picks = [];
	if (!next.triple) sights.picks = sights.picks.filter((cell) => !isShot(cell)).slice(-need());
	draw();
}

/**
 * Shows the ocean that a shot falls on, unless the player is aiming at another.
 * @param {Shot} shot
 */
export function turnTo(shot) {
	if (shot.mine) sights.picks = [];
	if (!shot.atMe && sights.picks.length === 0) pickOcean(shot.ocean);
	draw();
}

/** @param {number} seat */
function pickOcean(seat) {
	if (seat !== sights.seat) sights.picks = [];
	sights.seat = seat;
}

/** Returns the cells that the button would fire at. A triple slides along its line to stay on the grid. */
function aimed() {
	const [tapped] = sights.picks;
	const step = tripleSteps[sights.turns % tripleSteps.length];
	if (!picture.triple || !tapped || !step) return sights.picks;
	/** @type {(at: number, moves: number) => number} */
	const inland = (at, moves) => (moves ? Math.min(Math.max(at, 1), picture.size - 2) : at);
	const middles = [tapped, plus(tapped, step), plus(tapped, step, -1), { row: inland(tapped.row, step.row), col: inland(tapped.col, step.col) }];
	return middles.map((middle) => [-1, 0, 1].map((i) => plus(middle, step, i))).find((cells) => cells.every(inside)) ?? [];
}

function mayFire() {
	const whole = sights.picks.length > 0 && sights.picks.length === need();
	return whole && picture.myTurn && firedAt !== picture.moment && Boolean(ocean()?.hasAttribute("data-open"));
}

function draw() {
	const cells = aimed();
	const seat = String(sights.seat);
	const focusedGrid = document.activeElement?.closest('[role="grid"]');
	peeking &&= picture.secretive;
	for (const other of oceans()) {
		other.hidden = peeking || other !== ocean();
		find(".sights", other)?.replaceChildren(...(other.hidden ? [] : cells).map((cell) => marker("aim", cell)));
		all(".numbers span", other).forEach((label, col) => label.classList.toggle("lit", cells.some((cell) => cell.col === col)));
		all(".letters span", other).forEach((label, row) => label.classList.toggle("lit", cells.some((cell) => cell.row === row)));
	}
	for (const team of all("[data-team]")) team.setAttribute("aria-pressed", String(!peeking && team.dataset.team === seat));
	for (const fleet of all("[data-of]")) fleet.hidden = fleet.dataset.of !== seat;
	buttons().forEach((button, i) => (button.tabIndex = i === cursor.row * picture.size + cursor.col ? 0 : -1));
	find("[data-own]")?.toggleAttribute("hidden", !peeking);
	const peek = find("#peek");
	write(peek, (peeking ? peek?.dataset.hide : peek?.dataset.show) ?? "");
	find("#fire")?.setAttribute("aria-disabled", String(!mayFire()));
	write(find("#fire"), fireWords(cells));
	if (picture.myTurn && firedAt === picture.moment) write(find("h1"), picture.words.fired ?? "");
	if (focusedGrid) keepFocus(focusedGrid);
	sessionStorage.setItem("sights", JSON.stringify(sights));
}

/**
 * Takes the focus along from a grid that has been hidden.
 * @param {Element} grid
 */
function keepFocus(grid) {
	if (!peeking && !ocean()?.contains(grid)) buttonAt(cursor)?.focus({ preventScroll: true });
}

/** @param {Cell[]} cells */
function fireWords(cells) {
	if (cells.length === 0) return picture.words.aim ?? "";
	if (sights.picks.length < need()) return fill(picture.words.more, `${sights.picks.length}/${need()}`);
	return fill(ocean()?.dataset.fire, cells.map(nameOf).join(" "));
}

/**
 * Aims at a cell. Picked again, a cell of a volley is taken back, and a triple turns.
 * @param {Cell} cell
 */
function pick(cell) {
	const again = sights.picks.some((other) => same(other, cell));
	cursor = cell;
	if (isShot(cell) && !picture.triple) {
		note(fill(picture.words.shot, nameOf(cell)));
		if (need() === 1) sights.picks = [];
	} else if (again && need() > 1) {
		sights.picks = sights.picks.filter((other) => !same(other, cell));
	} else {
		if (again && picture.triple) sights.turns++;
		sights.picks = [...sights.picks, cell].slice(-need());
		note(fireWords(aimed()), { seen: false });
	}
	draw();
}

function fire() {
	if (!mayFire()) return;
	lastShot = { do: "fire", moment: picture.moment, ocean: sights.seat, cells: aimed().map(nameOf) };
	firedAt = picture.moment;
	peeking = false;
	draw();
	void deliver(firedAt);
}

/**
 * Sends the last shot, if the host still waits for it. That is asked again with each new
 * picture, since the host may have missed it, paused or crashed. It takes a shot only once.
 * @param {string} moment
 */
export async function deliver(moment) {
	if (moment !== firedAt || moment === "") return;
	if ((await send(lastShot)) === "refused" && firedAt === moment) {
		firedAt = "";
		if (picture.myTurn) write(find("h1"), picture.words.turn ?? "");
		draw();
	}
}

/** @param {HTMLElement | null} button */
function cellOf(button) {
	const i = button ? buttons().indexOf(button) : -1;
	return i < 0 ? undefined : { row: Math.floor(i / picture.size), col: i % picture.size };
}

function turnTriple() {
	sights.turns++;
	note(fireWords(aimed()), { seen: false });
	draw();
}

/** @param {Cell} cell */
function focusOn(cell) {
	if (!inside(cell)) return;
	cursor = cell;
	peeking = false;
	draw();
	buttonAt(cell)?.focus({ preventScroll: true });
}

/** @param {number} by */
function nextOcean(by) {
	const others = oceans();
	const next = others.at((others.findIndex((other) => other === ocean()) + by) % others.length);
	pickOcean(Number(next?.dataset.seat));
	focusOn(cursor);
}

/**
 * Enter aims at the cell that has the focus, and fires if that was typed or is aimed at already.
 * A cell that was mistyped fires nothing, wherever the aim is.
 * @param {Cell} cell
 */
function enter(cell) {
	if (typed !== "" && !inside(typedCell())) return note(picture.words.aim ?? "");
	const isPicked = () => sights.picks.some((other) => same(other, cell));
	const picked = isPicked();
	if (!picked) pick(cell);
	if (picked || (/\d/.test(typed) && isPicked())) fire();
}

/** Returns the cell that has been typed so far, which is off the grid if there is no such cell. */
function typedCell() {
	const [, letter, number] = /^([A-O])(\d*)$/.exec(typed) ?? [];
	return { row: (letter ?? "").charCodeAt(0) - 65, col: number ? Number(number) - 1 : cursor.col };
}

/** @param {string} key a letter or a digit */
function type(key) {
	typed = /\d/.test(key) ? typed + key : key.toUpperCase();
	focusOn(typedCell());
}

document.addEventListener("keydown", (event) => {
	if (!find("#fire") || event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
	const cell = cellOf(around(event, "button"));
	const step = arrows[event.key];
	if (/^[a-o\d]$/i.test(event.key)) return type(event.key);
	if (cell && step) focusOn(plus(cell, step));
	else if (cell && event.key === "Enter") {
		if (!event.repeat) enter(cell);
	} else if (event.key === "PageDown" || event.key === "PageUp") nextOcean(event.key === "PageUp" ? -1 : 1);
	else if (event.key.toLowerCase() === "r" && picture.triple) turnTriple();
	else return;
	typed = "";
	event.preventDefault();
});

document.addEventListener("click", (event) => {
	const button = around(event, "button");
	const cell = cellOf(button);
	typed = "";
	if (cell) pick(cell);
	else if (button?.id === "fire") fire();
	else if (button?.id === "turn") turnTriple();
	else if (button?.id === "peek" || button?.dataset.team) {
		peeking = button.id === "peek" && !peeking;
		if (button.dataset.team) pickOcean(Number(button.dataset.team));
		draw();
	}
});

// A finger that slides takes the aim along, which is how a small cell is hit exactly.
document.addEventListener("pointermove", (event) => {
	if (event.pointerType !== "touch" || need() !== 1 || !around(event, '[role="grid"]')) return;
	const under = document.elementFromPoint(event.clientX, event.clientY);
	const cell = under !== event.target || sliding ? cellOf(/** @type {HTMLElement | null} */ (under)) : undefined;
	if (!cell || isShot(cell) && !picture.triple) return;
	sliding = true;
	sights.picks = [cell];
	draw();
});

document.addEventListener("pointerdown", () => (sliding = false));
preventFling(() => sliding);
