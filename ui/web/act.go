package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/table"
	"flotilla/ui/internal/play/draft"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// action is what a phone asks for. It names no seat: the cookie does.
type action struct {
	Do     string
	Name   string
	Phrase table.Phrase

	Match    string // that a fleet is placed for
	Ship     int
	At       struct{ Row, Col int } // a place, or a step
	Vertical bool
	Grip     int // the cell of the ship that it turns about

	Moment string // that a shot is meant for
	Ocean  game.Seat
	Cells  []game.Cell
}

// refusal is an answer that is not a plain yes. Its words may be empty.
type refusal struct {
	status int
	words  string
}

func (r refusal) Error() string { return r.words }

// errLate needs no words: the action has crossed a change, and the page shows that instead.
var errLate = refusal{status: http.StatusConflict}

func unfit(words string) error { return refusal{http.StatusUnprocessableEntity, words} }

// request is one action of a person who is at the table.
type request struct {
	action
	words.Voice
	server *Server
	key    table.Key
	phone  *phone
	own    lan.Snapshot
	said   string // to a screen reader, once it is done
}

func (s *Server) act(w http.ResponseWriter, r *http.Request) {
	q := request{Voice: voiceOf(r), server: s}
	s.look(func() { q.key, q.phone = s.caller(r) })
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	_, tooLong := errors.AsType[*http.MaxBytesError](err)
	switch {
	case q.phone != nil && !q.phone.limit.Allow():
		err = refusal{http.StatusTooManyRequests, q.T("phone.too-fast")}
	case tooLong:
		err = refusal{http.StatusRequestEntityTooLarge, q.T("phone.garbled")}
	case err != nil || json.Unmarshal(body, &q.action) != nil:
		err = refusal{http.StatusBadRequest, q.T("phone.garbled")}
	case q.phone != nil:
		err = q.carryOut()
	case q.Do != "join":
		err = refusal{http.StatusForbidden, q.T("phone.no-seat")}
	case !s.joins.Allow():
		err = refusal{http.StatusTooManyRequests, q.T("phone.too-fast")}
	default:
		err = q.join(cookieOf(w, r))
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	if err != nil {
		why, worded := errors.AsType[refusal](err)
		if !worded { // the table's own
			why = errLate
		}
		w.WriteHeader(why.status)
		q.said = why.words
	}
	_, _ = io.WriteString(w, text.Plain(q.said))
}

func (q *request) join(cookie string) error {
	name := game.CleanName(q.Name)
	if name == "" {
		return unfit(q.T("phone.no-name"))
	}
	if err := q.server.admit(cookie, name); err != nil {
		return unfit(q.Either(errors.Is(err, table.ErrFull), "phone.full", "phone.not-now"))
	}
	return nil
}

func (q *request) carryOut() error {
	s := q.server
	q.phone.acting.Lock()
	defer q.phone.acting.Unlock()
	s.look(func() { q.own = s.now.Phones[q.key] })
	var command table.Command
	switch q.Do {
	case "join": // a second tap
		return nil
	case "seen":
		s.change(func() { q.phone.seen = q.Moment })
		return nil
	case "fire":
		return q.fire()
	case "put", "turn", "nudge", "dock", "shuffle", "place-rest", "ready":
		return q.place()
	case "say":
		if slices.Contains(words.Phrases(q.own.State().Phase), q.action.Phrase) {
			command = table.Say{Phrase: q.action.Phrase, Text: q.Voice.Phrase(q.action.Phrase)}
		}
	case "rematch":
		command = table.Rematch{}
	case "sit-out", "play":
		command = table.SitOut{Key: q.key, Out: q.Do == "sit-out"}
	case "leave":
		command = table.Depart{Presence: table.Gone}
	}
	if command == nil {
		return refusal{http.StatusBadRequest, q.T("phone.garbled")}
	}
	return <-s.host.DoAs(q.key, command)
}

// momentOf names the shot that a match waits for. No two have the same name.
func momentOf(state game.State) string {
	return fmt.Sprint(table.MatchID(state), "/", state.Turns, "/", len(state.Shots), "/", len(state.Exits))
}

// awaits reports whether the match waits for a shot from the seat of a snapshot.
func awaits(own lan.Snapshot) bool {
	state := own.State()
	return state.Phase == game.Battle && state.Turn == own.You() && state.Called == nil && own.Stage == table.Playing && len(own.Missing) == 0
}

// mustPlace reports whether the fleet of a snapshot's seat is not final yet.
func mustPlace(own lan.Snapshot) bool {
	seat := own.You()
	return seat != game.NoSeat && own.Stage == table.Playing && own.State().Check(game.Commit{Seat: seat}) == nil && !slices.Contains(own.Match.Ready, seat)
}

// fire takes one shot for one moment, however often and however late it is asked for.
func (q *request) fire() error {
	state := q.own.State()
	shot := game.Fire{Seat: q.own.You(), Ocean: q.Ocean, Cells: q.action.Cells}
	if !awaits(q.own) || q.Moment != momentOf(state) {
		return errLate
	}
	if err := state.Check(shot); errors.Is(err, game.ErrAlreadyShot) && state.Rules.Firing == game.Triple {
		return unfit(q.T("battle.repeat.triple"))
	} else if err != nil {
		return unfit(q.T("battle.refused", "Cause", q.Cause(err)))
	}
	first := false
	q.server.look(func() {
		first = q.phone.spent != q.Moment && q.phone.late != state.Turns
		q.phone.spent = q.Moment
	})
	if first {
		q.own.Moves[shot.Seat].Fire(shot)
	}
	return nil
}

// place makes a move on the phone's fleet, by the same code as a window does.
func (q *request) place() error {
	state, seat := q.own.State(), q.own.You()
	d := draft.Draft{Rules: state.Rules}
	final := false
	q.server.look(func() { d.Fleet, final = q.phone.draft, q.phone.final })
	if final || !mustPlace(q.own) || q.Match != table.MatchID(state) {
		return errLate
	}
	if ship := q.action.Ship; ship < 0 || ship >= len(d.Fleet) || !game.Cell(q.At).Plus(game.Cell{Row: game.MaxSize, Col: game.MaxSize}).In(3*game.MaxSize) {
		return refusal{http.StatusBadRequest, q.T("phone.garbled")}
	}
	if err := q.move(&d); errors.Is(err, game.ErrNoRoom) && q.Do == "place-rest" {
		return unfit(q.T("place.crowded.detail"))
	} else if err != nil {
		return unfit(q.Misplaced(d.Rules, err))
	}
	q.server.change(func() {
		if q.phone.match == q.Match {
			q.phone.draft, q.phone.final = d.Fleet, q.Do == "ready"
		}
	})
	if q.Do == "ready" {
		q.own.Moves[seat].Ready(seat, d.Fleet)
	} else {
		q.own.Moves[seat].Arrange(seat, d.Fleet)
	}
	return nil
}

func (q *request) move(d *draft.Draft) (err error) {
	ship, at := q.action.Ship, game.Cell(q.At)
	switch {
	case q.Do == "shuffle":
		return d.Shuffle(match.NewRand())
	case q.Do == "place-rest":
		return d.PlaceRest(match.NewRand())
	case q.Do == "ready":
		return d.Rules.CheckFleet(d.Fleet)
	case q.Do == "dock":
		d.Dock(ship)
	case q.Do == "put":
		err = d.Put(ship, game.Place{At: at, Vertical: q.Vertical})
	case d.Fleet[ship] == game.Docked: // a tap or a key launches it
		err = d.PutNear(ship, game.Place{At: game.Cell{Row: d.Rules.Size / 2, Col: (d.Rules.Size - d.Rules.Ships[ship].Length) / 2}})
	case q.Do == "turn":
		err = d.Turn(ship, min(max(q.Grip, 0), d.Rules.Ships[ship].Length-1))
	default:
		err = d.Nudge(ship, at)
	}
	q.said = whereabouts(q.Voice, d.Rules.Ships[ship], d.Fleet[ship])
	return err
}
