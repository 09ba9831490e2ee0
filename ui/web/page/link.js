// The link to the host: whole pictures come down as events, and actions go up as requests.

import { find, note } from "./dom.js";

/**
 * @typedef {object} Peg
 * @property {number} row
 * @property {number} col
 * @property {string} mark
 * @property {string} letter
 * @property {string} cry the answer, as it is said at the cell
 */

/**
 * @typedef {object} Shot
 * @property {number} ocean
 * @property {boolean} mine
 * @property {boolean} atMe
 * @property {boolean} byHost it was called at the host's window, which shows it with no delay
 * @property {boolean} sunk
 * @property {Peg[]} pegs
 * @property {boolean[]} flashes true for red
 * @property {string} cells
 * @property {string} cry
 */

/**
 * What the script has to know of a picture. Its Go side is the type facts.
 * @typedef {object} Picture
 * @property {string} html
 * @property {"join" | "table" | "placing" | "battle" | "result"} view
 * @property {string} match
 * @property {string} moment names the shot that the match waits for
 * @property {number} size
 * @property {number} shots how many have been answered
 * @property {Shot[] | null} recent the last few of them
 * @property {boolean} myTurn
 * @property {boolean} timed
 * @property {boolean} triple
 * @property {boolean} lamps
 * @property {boolean} secretive the own fleet is hidden until it is asked for
 * @property {string} notice what every screen at the table is told
 * @property {number} notices how often there has been one in this match
 * @property {Record<string, string>} words in which \u0001 stands for a value
 */

// The host sends something every second, so a longer silence means that the link is dead.
const longestSilence = 2500;
const longestDial = 1200;
const retryPause = 300;
const longestAnswer = 4000;

/** @type {EventSource | undefined} */
let source;
let timer = 0;
let failures = 0;
/** @type {(picture: Picture, arriving: boolean) => void} */
let show = () => {};

/**
 * Hands each picture to a function, for as long as the page is in sight. The first of a
 * connection is marked as arriving.
 * @param {typeof show} handler
 */
export function follow(handler) {
	show = handler;
	document.addEventListener("visibilitychange", connect);
	addEventListener("online", connect);
	addEventListener("pageshow", (event) => event.persisted && connect());
	connect();
}

/** Starts afresh. A hidden page hangs up, by which the host knows that nobody is looking. */
export function connect() {
	hangUp();
	if (document.hidden) return;
	let arriving = true;
	source = new EventSource("events");
	redialAfter(longestDial * (1 + Math.floor(failures / 4) % 3)); // now and then a slow network gets longer
	source.addEventListener("error", () => {
		hangUp();
		redialAfter(retryPause);
	});
	source.addEventListener("open", () => redialAfter(longestSilence));
	source.addEventListener("beat", () => redialAfter(longestSilence));
	source.addEventListener("message", (event) => {
		/** @type {Picture} */
		const picture = JSON.parse(event.data);
		setFailures(0);
		if (picture.view === "join") hangUp();
		else redialAfter(longestSilence);
		show(picture, arriving);
		arriving = false;
	});
}

function hangUp() {
	source?.close();
	clearTimeout(timer);
}

/** @param {number} milliseconds */
function redialAfter(milliseconds) {
	clearTimeout(timer);
	timer = setTimeout(() => {
		setFailures(failures + 1);
		connect();
	}, milliseconds);
}

/** @param {number} count */
function setFailures(count) {
	failures = count;
	find("#offline")?.toggleAttribute("hidden", count < 3);
}

/** @type {Promise<unknown>} */
let lastAction = Promise.resolve();

/**
 * Sends an action, after those before it, and shows what the host says to it.
 * @param {Record<string, unknown>} action
 * @returns {Promise<"done" | "refused" | "lost">}
 */
export function send(action) {
	const outcome = lastAction.then(async () => {
		try {
			const response = await fetch("do", { method: "POST", body: JSON.stringify(action), signal: AbortSignal.timeout(longestAnswer) });
			const words = await response.text();
			if (words) note(words, { seen: !response.ok });
			return response.ok ? "done" : "refused";
		} catch {
			setFailures(Math.max(failures, 3));
			connect();
			return "lost";
		}
	});
	lastAction = outcome;
	return outcome;
}
