package ui

import (
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/text"
)

func (b *battle) header() header {
	v := b.playback.shown
	if b.playback.over() {
		return resultHeader(v)
	}
	h := header{title: b.turnLine(), lit: b.myTurn(), context: matchName(v), line: b.notice, refusal: b.notice != ""}
	if v.Phase != game.Placing {
		number := shotNumber(v)
		if b.playback.showingShot() {
			number = shotNumber(b.playback.before)
		}
		h.context += " · " + text.T("battle.shot", "Shot", strconv.Itoa(number))
	}
	if h.refusal {
		return h
	}
	var news []string
	if shotNumber(v) == 1 {
		news = append(news, text.T("battle.hint"))
	}
	for _, shot := range v.Shots[max(len(v.Shots)-2, 0):] {
		news = append(news, shotWords(v, shot))
	}
	h.line = strings.Join(news, "   ")
	return h
}

// turnLine keeps to the shooter until the shot has been shown in full.
func (b *battle) turnLine() string {
	v, seat := b.playback.shown, b.playback.shown.Turn
	if b.playback.showingShot() {
		seat = b.playback.shot.Fire.Seat
	}
	switch {
	case seat == game.NoSeat:
		return text.T("battle.starting")
	case b.myTurn():
		return text.T("battle.your-turn")
	case seat == v.Seat:
		return text.T("battle.your-shot")
	}
	return text.T("battle.their-turn", "Name", text.Player(v.State, seat))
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

// shipWords mentions a ship on an ocean as its owner's, or as just a ship.
func shipWords(v game.View, ocean game.Seat, ship int) string {
	switch {
	case ship == game.NoShip:
		return text.T("ship.unnamed")
	case ocean == v.Seat:
		return text.Ship(v.Rules.Ships[ship].Kind, text.Your)
	}
	return text.Ship(v.Rules.Ships[ship].Kind, text.Their)
}

func shotWords(v game.View, shot game.Shot) string {
	word, ship := outcome(shot)
	return text.T("shot."+whose(v, shot)+"."+word,
		"Name", text.Player(v.State, shot.Fire.Seat), "Cell", shot.Fire.Cells[0].String(), "Ship", shipWords(v, shot.Fire.Ocean, ship))
}

// sinkingWords is the banner over a ship that goes down.
func sinkingWords(v game.View, shot game.Shot) string {
	_, ship := outcome(shot)
	return text.T("sinking."+whose(v, shot), "Name", text.Player(v.State, shot.Fire.Seat), "Ship", shipWords(v, shot.Fire.Ocean, ship))
}

func whose(v game.View, shot game.Shot) string {
	if shot.Fire.Seat == v.Seat {
		return "mine"
	}
	return "theirs"
}

// seatWords names a seat in a list.
func seatWords(v game.View, seat game.Seat) string {
	if seat == v.Seat {
		return text.T("player.you")
	}
	return text.Player(v.State, seat)
}
