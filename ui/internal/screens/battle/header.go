package battle

import (
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/playback"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

func (b *Screen) header() form.Header {
	p, t := &b.playback, b.teller()
	name := words.Match(p.Shown, b.session.People()...)
	if p.Over() {
		result := t.Result()
		if t.You == game.NoSeat && !b.teams() {
			result.Reasons = append(result.Reasons, text.T("result.large-grid", "Name", t.Name(b.sights.Ocean())))
		}
		return form.Header{Title: result.Title, Lit: result.Good, Line: result.Reasons, Context: name}
	}
	h := form.Header{Title: b.turnLine(), Lit: b.myTurn(), Context: name, Refusal: b.notice.String()}
	if p.Shown.Phase == game.Placing {
		if b.session.OnLAN() {
			h.Line = []string{words.Placing(p.Shown, b.session.People())}
		}
		return h
	}
	number := p.Settled().ShotsBy(b.seat) + 1
	if b.teams() {
		number = len(callsOf(p.Settled())) + 1
	}
	h.Context += " · " + text.T("battle.shot", "Shot", strconv.Itoa(number))
	h.Line = b.news()
	return h
}

// news is the last of the match, and what the player can do next.
func (b *Screen) news() (sentences []string) {
	p, t := &b.playback, b.teller()
	if b.teams() && p.ShowingShot() && !p.Told() {
		return []string{t.Call(p.Shot.Fire)}
	}
	advice, recent := b.advice(), 2
	if advice != "" || b.teams() {
		recent = 1
	}
	for _, shot := range p.Shown.Shots[max(len(p.Shown.Shots)-recent, 0):] {
		sentences = append(sentences, t.Shot(shot))
	}
	if advice != "" {
		sentences = append(sentences, advice)
	}
	return sentences
}

func (b *Screen) advice() string {
	state, called := b.playback.Shown, len(b.sights.Called())
	first := state.ShotsBy(b.seat) == 0
	switch {
	case b.playback.Act == playback.Passing && b.teams():
		return text.T("battle.next", "Name", b.teller().Name(state.Turn))
	case !b.myTurn():
		return ""
	case b.armed:
		return text.T("battle.confirm", "Cells", words.Cells(b.sights.Cells()))
	case b.coach.says() != "" && called == 0:
		return b.coach.says()
	case state.Rules.Firing == game.Volley:
		return text.N("battle.hint.volley", state.CellsToCall(b.sights.Ocean())-called)
	case first && state.Rules.Firing == game.Triple:
		return text.T("battle.hint.triple")
	case first && state.Rules.Seats > 2:
		return text.T("battle.hint.teams")
	case first:
		return text.T("battle.hint")
	case state.Rules.HitAgain && state.Engaged != game.NoSeat:
		return text.T("battle.again")
	}
	return ""
}

// turnLine keeps to the shooter until the shot has been shown in full.
func (b *Screen) turnLine() string {
	p, t := &b.playback, b.teller()
	seat := p.Settled().Turn
	switch {
	case p.ShowingShot() && b.teams():
		return text.T("battle.called", "Name", t.Name(p.Shot.Fire.Ocean), "Cells", words.Cells(p.Shot.Fire.Cells))
	case b.session.Paused() && !p.Busy():
		return text.T("battle.paused")
	case seat == game.NoSeat:
		return text.T("battle.starting")
	case b.myTurn() && b.session.Shared():
		return text.T("battle.your-turn.named", "Name", text.Player(p.Shown, seat))
	case b.myTurn():
		return text.T("battle.your-turn")
	case seat == t.You:
		return text.T("battle.your-shot")
	}
	return text.T("battle.their-turn", "Name", t.Name(seat))
}
