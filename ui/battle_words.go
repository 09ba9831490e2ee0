package ui

import (
	"slices"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/text"
)

// teller words a match for one seat, which it calls "you", or with NoSeat for
// the whole room.
type teller struct {
	state game.State
	you   game.Seat
}

// name names a seat in a list.
func (t teller) name(seat game.Seat) string {
	if seat == t.you && !teamPlay(t.state.Rules) {
		return text.T("player.you")
	}
	return text.Player(t.state, seat)
}

// outcome sums a shot up as "miss", "hit" or "sunk", with the ship if it is named.
func outcome(shot game.Shot) (word string, ship int) {
	if sunk := shot.Answer.Sunk; len(sunk) > 0 {
		return "sunk", sunk[0].Ship
	}
	for _, reply := range shot.Answer.Replies {
		if reply.Hit {
			return "hit", reply.Ship
		}
	}
	return "miss", game.NoShip
}

// ship mentions a ship on an ocean, as far as the rules name it.
func (t teller) ship(ocean game.Seat, ship int) string {
	form := text.Their
	if ocean == t.you {
		form = text.Your
	} else if t.you == game.NoSeat || t.state.Rules.Seats > 2 {
		form = text.The
	}
	if ship == game.NoShip {
		return text.T("ship.unnamed." + string(form))
	}
	return text.Ship(t.state.Rules.Ships[ship].Kind, form)
}

// cellList names the cells of a shot, or counts those of a long volley.
func cellList(cells []game.Cell) string {
	if len(cells) > 4 {
		return text.N("shot.cells", len(cells))
	}
	var all []string
	for _, c := range cells {
		all = append(all, c.String())
	}
	return strings.Join(all, " ")
}

func (t teller) whose(shot game.Shot) string {
	if shot.Fire.Seat == t.you {
		return "mine"
	}
	return "theirs"
}

// call says who fires at whom, and gives nothing of the answer away.
func (t teller) call(fire game.Fire) string {
	return text.T("shot.call", "Name", t.name(fire.Seat), "Target", t.name(fire.Ocean), "Cells", cellList(fire.Cells))
}

// shot tells a shot and its answer.
func (t teller) shot(shot game.Shot) string {
	word, ship := outcome(shot)
	switch {
	case teamPlay(t.state.Rules):
		return t.call(shot.Fire) + ". " + t.answer(shot)
	case len(shot.Fire.Cells) > 1:
		return text.T("shot.many."+t.whose(shot), "Name", t.name(shot.Fire.Seat), "Answer", t.answer(shot))
	}
	return text.T("shot."+t.whose(shot)+"."+word,
		"Name", t.name(shot.Fire.Seat), "Cell", shot.Fire.Cells[0].String(), "Ship", t.ship(shot.Fire.Ocean, ship))
}

// answer tells the answer alone, as a sentence.
func (t teller) answer(shot game.Shot) string {
	word, ship := outcome(shot)
	if len(shot.Fire.Cells) == 1 {
		return text.T("answer."+string(t.state.Rules.Signals)+"."+word, "Ship", t.ship(shot.Fire.Ocean, ship))
	}
	hits := slices.DeleteFunc(slices.Clone(shot.Answer.Replies), func(r game.Reply) bool { return !r.Hit })
	if len(hits) == 0 {
		return text.T("answer.no-hit")
	}
	words := text.N("answer.hits", len(hits))
	if n := len(shot.Answer.Sunk); n > 0 {
		words += " " + text.N("answer.sunk", n)
	}
	return words
}

// sinking is the banner over a ship that goes down.
func (t teller) sinking(shot game.Shot) string {
	_, ship := outcome(shot)
	what := t.ship(shot.Fire.Ocean, ship)
	if n := len(shot.Answer.Sunk); n > 1 {
		what = text.N("ship.several", n)
	}
	return text.T("sinking."+t.whose(shot), "Name", t.name(shot.Fire.Seat), "Ship", what)
}

func (b *battle) header() header {
	state, t := b.playback.shown, b.teller()
	if b.playback.over() {
		h := t.result()
		if h.context = b.w.session.name(); t.you == game.NoSeat && !teamPlay(state.Rules) {
			h.news = append(h.news, text.T("result.large-grid", "Name", t.name(b.rivals[0])))
		}
		return h
	}
	h := header{title: b.turnLine(), lit: b.myTurn(), context: b.w.session.name(), line: b.notice, refusal: b.notice != ""}
	h.shells = b.shells()
	counted := state
	if b.playback.showingShot() {
		counted = b.playback.before
	}
	number := shotNumber(counted, b.seat)
	if teamPlay(state.Rules) {
		number = len(callsOf(counted)) + 1
	}
	switch {
	case state.Phase == game.Placing:
		if b.w.session.table != nil {
			h.line = placingWords(state, b.w.session.isHere)
		}
		return h
	case h.refusal:
	case b.myTurn() && b.coach.words() != "" && len(b.volley.Cells) == 0:
		recent := state.Shots[max(len(state.Shots)-1, 0):]
		if h.news = []string{b.coach.words()}; len(recent) > 0 && !teamPlay(state.Rules) {
			h.news = append([]string{t.shot(recent[0])}, h.news...)
		}
	case teamPlay(state.Rules) && b.playback.showingShot() && !b.playback.told():
		h.line = t.call(b.playback.shot.Fire)
	default:
		h.news = b.news()
	}
	h.context += " · " + text.T("battle.shot", "Shot", strconv.Itoa(number))
	return h
}

// news is the last of the match, and for a first shot how to fire it.
func (b *battle) news() (sentences []string) {
	state, t := b.playback.shown, b.teller()
	recent := 2
	hint := b.myTurn() && shotNumber(state, b.seat) == 1
	if teamPlay(state.Rules) || hint {
		recent = 1
	}
	for _, shot := range state.Shots[max(len(state.Shots)-recent, 0):] {
		sentences = append(sentences, t.shot(shot))
	}
	switch {
	case b.myTurn() && state.Rules.Firing == game.Volley:
		left := state.CellsToCall(b.target()) - len(b.volley.Cells)
		sentences = append(sentences[max(len(sentences)-1, 0):], text.N("battle.hint.volley", left))
	case hint && state.Rules.Firing == game.Triple:
		sentences = append(sentences, text.T("battle.hint.triple"))
	case hint && state.Rules.Seats > 2:
		sentences = append(sentences, text.T("battle.hint.teams"))
	case hint:
		sentences = append(sentences, text.T("battle.hint"))
	case b.myTurn() && state.Rules.HitAgain && state.Engaged != game.NoSeat:
		sentences = append(sentences[len(sentences)-1:], text.T("battle.again"))
	case b.playback.act == passing && teamPlay(state.Rules):
		sentences = append(sentences, text.T("battle.next", "Name", t.name(state.Turn)))
	}
	return sentences
}

// turnLine keeps to the shooter until the shot has been shown in full.
func (b *battle) turnLine() string {
	p, t := &b.playback, b.teller()
	seat := p.shown.Turn
	if p.showingShot() {
		seat = p.shot.Fire.Seat
	}
	switch {
	case p.showingShot() && teamPlay(p.shown.Rules):
		return text.T("battle.called", "Name", t.name(p.shot.Fire.Ocean), "Cells", cellList(p.shot.Fire.Cells))
	case b.w.session.paused() && !p.busy():
		return text.T("battle.paused")
	case seat == game.NoSeat:
		return text.T("battle.starting")
	case b.myTurn() && b.shared():
		return text.T("battle.your-turn.named", "Name", text.Player(p.shown, seat))
	case b.myTurn():
		return text.T("battle.your-turn")
	case seat == t.you:
		return text.T("battle.your-shot")
	}
	return text.T("battle.their-turn", "Name", t.name(seat))
}
