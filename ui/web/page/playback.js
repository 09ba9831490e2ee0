// Shows the shots that lie between two pictures. A picture waits until its last peg has
// landed or its lamp has spoken, so that nothing gives an answer away early.

import { find, marker, sleep, write } from "./dom.js";

/** @import { Picture, Peg, Shot } from "./link.js" */

// In milliseconds. They are the window's, which keeps a phone's lamp in step with the room.
const times = { call: 700, glide: 300, lit: 375, dark: 125, fall: 150, land: 250, answer: 300, sink: 600, pass: 500, cry: 1400 };

// How long a result stands, even if the next match has begun at once.
const resultTime = 4000;

const still = matchMedia("(prefers-reduced-motion: reduce)");

export class Playback {
	/** @type {Picture[]} */
	#queue = [];
	/** @type {Picture | undefined} */
	#shown;
	#playing = false;
	#hurried = false;
	#heldUntil = 0;
	#wake = () => {};
	#draw;
	#turnTo;

	/**
	 * @param {(picture: Picture) => void} draw
	 * @param {(shot: Shot) => void} turnTo brings the ocean of a shot into sight, if it should be
	 */
	constructor(draw, turnTo) {
		this.#draw = draw;
		this.#turnTo = turnTo;
	}

	/**
	 * @param {Picture} picture
	 * @param {boolean} arriving the page has been away, and has no time for what it missed
	 */
	add(picture, arriving) {
		const behind = picture.shots - (this.#shown?.shots ?? 0);
		if (arriving || (behind > (picture.recent?.length ?? 0) && picture.match === this.#shown?.match)) {
			this.#queue = [];
			this.#shown = undefined;
			this.#heldUntil = 0;
			this.#hurry();
		}
		const last = this.#queue.at(-1);
		if (last?.match === picture.match && last.shots === picture.shots) this.#queue.pop();
		this.#queue.push(picture);
		if (!this.#playing) void this.#play();
	}

	/** Finishes the pegs at once. A lamp is not hurried, since the room is counting it. */
	skip() {
		if (!this.#shown?.lamps) this.#hurry();
	}

	/** Lets the next match take the place of a result. */
	release() {
		this.#heldUntil = 0;
	}

	#hurry() {
		this.#hurried = this.#playing;
		this.#wake();
	}

	async #play() {
		this.#playing = true;
		for (let picture; (picture = this.#queue.shift()); ) {
			const shown = this.#shown;
			while (picture.match !== shown?.match && performance.now() < this.#heldUntil) await sleep(50);
			const unseen = picture.match === shown?.match ? picture.shots - shown.shots : 0;
			const shots = unseen > 0 ? picture.recent?.slice(-unseen) ?? [] : [];
			let rest = 0;
			for (const shot of shots) {
				await this.#wait(rest);
				this.#turnTo(shot);
				rest = await (picture.lamps ? this.#flash(shot) : this.#drop(shot));
			}
			if (picture.view === "result" && shown?.view === "battle") {
				await this.#wait(rest + times.pass);
				rest = 0;
				this.#heldUntil = performance.now() + resultTime;
			}
			this.#shown = picture;
			this.#draw(picture);
			const last = picture.recent?.at(-1);
			if (last) tell(find("#call"), last.cells, last.flashes, last.cry);
			await this.#wait(rest);
			find("#lamp")?.toggleAttribute("hidden", true);
		}
		this.#playing = this.#hurried = false;
	}

	/**
	 * @param {number} milliseconds
	 * @returns {Promise<void> | undefined}
	 */
	#wait(milliseconds) {
		if (milliseconds === 0 || this.#hurried || still.matches) return;
		return new Promise((wake) => {
			this.#wake = wake;
			setTimeout(wake, milliseconds);
		});
	}

	/**
	 * Drops a shot's pegs, and returns how long its last answer is to stand alone.
	 * @param {Shot} shot
	 */
	async #drop(shot) {
		const ocean = find(`#ocean-${shot.ocean}`);
		if (!shot.mine) await this.#wait(times.glide);
		for (const peg of shot.pegs) {
			const falling = marker(`peg falling ${peg.mark}`, peg, peg.letter);
			find(".effects", ocean)?.append(falling);
			await this.#wait(times.fall);
			splash(ocean, peg);
			await this.#wait(times.land);
			falling.classList.remove("falling");
			find(".pegs", ocean)?.append(falling); // until the picture brings its own
		}
		return shot.sunk ? times.sink : 0;
	}

	/**
	 * Flashes a shot's answer, and returns how long the room then takes to go on.
	 * @param {Shot} shot
	 */
	async #flash(shot) {
		const lamp = shot.atMe && !still.matches ? find("#lamp") : null;
		const face = lamp ?? find("#call");
		const dark = shot.pegs.length > 1 ? "long" : "";
		lamp?.setAttribute("class", dark);
		lamp?.removeAttribute("hidden");
		tell(face, shot.cells, [], "");
		await this.#wait(shot.byHost ? 0 : times.call);
		for (const [i, red] of shot.flashes.entries()) {
			tell(face, shot.cells, shot.flashes.slice(0, i + 1), i === shot.flashes.length - 1 ? shot.cry : "");
			lamp?.classList.add(red ? "red" : "white");
			await this.#wait(times.lit);
			lamp?.setAttribute("class", dark);
			await this.#wait(times.dark);
		}
		find(`#ocean-${shot.ocean} .pegs`)?.append(...shot.pegs.map((peg) => marker(`peg ${peg.mark}`, peg)));
		return times.answer + (shot.sunk ? times.sink : 0) + times.pass;
	}
}

/**
 * @param {HTMLElement | null} ocean
 * @param {Peg} peg
 */
function splash(ocean, peg) {
	const effects = [marker(`ring ${peg.mark}`, peg), marker(`cry ${peg.mark}`, peg, peg.cry)];
	find(".cry", ocean)?.remove();
	find(".effects", ocean)?.append(...effects);
	setTimeout(() => effects.forEach((effect) => effect.remove()), times.cry);
}

/**
 * Writes a call, with a dot for each flash so far.
 * @param {HTMLElement | null} face
 * @param {string} cells
 * @param {boolean[]} flashes
 * @param {string} cry
 */
function tell(face, cells, flashes, cry) {
	write(find("b", face), cells);
	write(find("strong", face), cry);
	find(".dots", face)?.replaceChildren(...flashes.map((red) => Object.assign(document.createElement("i"), { className: red ? "red" : "" })));
}
