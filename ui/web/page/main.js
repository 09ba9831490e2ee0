// Puts the page together. The host sends every picture whole, and knows all the rules.

import { deliver, drawBattle, turnTo } from "./battle.js";
import { around, find, morph, note, write } from "./dom.js";
import { connect, follow, send } from "./link.js";
import { drawPlacing } from "./placing.js";
import { Playback } from "./playback.js";

/** @import { Picture } from "./link.js" */

/** @type {Picture | undefined} */
let shown;
let reported = "";
// In the browser's own question, a second Enter would say yes.
const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));

/** @param {Picture} picture */
function draw(picture) {
	const another = picture.view !== shown?.view;
	if (picture.notice && picture.notices !== shown?.notices) note(picture.notice);
	shown = picture;
	document.body.classList.toggle("lamps", picture.lamps);
	document.body.style.setProperty("--size", String(picture.size));
	morph(/** @type {HTMLElement} */ (find("#picture")), picture.html);
	drawPlacing(picture);
	drawBattle(picture);
	if (another) {
		scrollTo(0, 0);
		dialog.close(); // leaving now may cost more than it said
	}
	if (picture.myTurn && picture.timed && reported !== picture.moment) {
		reported = picture.moment; // the clock starts once the turn has been shown
		void send({ do: "seen", moment: picture.moment });
	}
}

const playback = new Playback(draw, turnTo);

follow((picture, arriving) => {
	if (arriving) reported = "";
	if (picture.myTurn) void deliver(picture.moment);
	playback.add(picture, arriving);
});

for (const kind of ["pointerdown", "keydown"]) {
	document.addEventListener(kind, (event) => around(event, "#oceans") && playback.skip(), { capture: true });
}

document.addEventListener("click", (event) => {
	const { do: action, phrase, ask } = around(event, "button")?.dataset ?? {};
	if (around(event, "dialog button")) dialog.close();
	if (ask) {
		write(find("#question"), ask);
		dialog.showModal();
	}
	if (action === "rematch") playback.release();
	if (action) void send({ do: action, match: shown?.match, phrase });
});

document.addEventListener("submit", async (event) => {
	event.preventDefault();
	const name = /** @type {HTMLInputElement} */ (find("#name")).value;
	if ((await send({ do: "join", name })) === "done") connect();
});
