package battle

import (
	"context"
	"math"
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/words"
)

func (b *Screen) header() form.Header {
	p := &b.playback
	h := form.Header{Title: b.turnLine(), Lit: b.myTurn(), Context: b.settings.Game(b.rules()), Refusal: b.trigger.Notice.String()}
	if p.Shown.Phase == game.Placing {
		if b.session.Table().OnLAN() {
			h.Line = []string{words.Placing(p.Shown, b.session.Match().People())}
		}
		return h
	}
	if score := b.session.ScoreAt(p.Settled()); b.hunt != nil {
		h.Context = b.hunt()
	} else if score.Matches > 0 && !b.teams() && !room.Crowded(b.session.Table()) {
		h.Context += " · " + b.teller().Standing(b.chair.Seat, score.Wins[b.chair.Seat], score.Wins[1-b.chair.Seat])
	}
	h.Context += " · " + text.T("battle.shot", "Shot", strconv.Itoa(p.Settled().ShotsBy(b.chair.Seat)+1))
	h.Line = b.news()
	return h
}

// nameHunt finds the hunt's day, and then its par, which may take a second.
func (b *Screen) nameHunt(state game.State) {
	b.host.Task(func(ctx context.Context, post func(func())) {
		day := b.history.DayOf(state)
		post(func() { b.hunt = func() string { return words.Hunt(day) } })
		if par := b.history.Par(ctx, state, game.Hunter); par > 0 {
			shots := strconv.Itoa(int(math.Round(par)))
			post(func() { b.hunt = func() string { return words.Hunt(day) + " · " + text.T("hunt.par", "Par", shots) } })
		}
	})
}

// news is the last two turns, and what the player can do next. Among teams the
// room tells the shots.
func (b *Screen) news() (sentences []string) {
	advice, recent := b.advice(), 2
	switch {
	case b.teams():
		recent = 0
	case advice != "":
		recent = 1
	}
	state := b.playback.Shown
	if late := b.clock.Late; late > 0 && state.Turns <= late+1 {
		sentences = append(sentences, text.T("clock.up"))
	}
	for _, exit := range state.Exits {
		if len(state.Shots)-exit.Shots < state.Rules.Seats { // for about a round
			sentences = append(sentences, b.teller().Exit(exit.Seat))
		}
	}
	turns := words.Turns(state.Shots)
	if state.Rules.Hunt {
		turns = state.Shots
	}
	for _, turn := range turns[max(len(turns)-recent, 0):] {
		sentences = append(sentences, b.teller().Shot(turn))
	}
	if advice != "" {
		sentences = append(sentences, advice)
	}
	return sentences
}

func (b *Screen) advice() string {
	state, called := b.playback.Shown, len(b.trigger.Called())
	first := state.ShotsBy(b.chair.Seat) == 0
	switch {
	case b.pencil.InHand:
		return text.T("pencil.hint")
	case !b.myTurn():
		return ""
	case b.trigger.Armed:
		return text.T("battle.confirm", "Cells", words.Cells(b.trigger.Cells()))
	case b.coach.says() != "" && called == 0:
		return b.coach.says()
	case state.Rules.Firing == game.Volley:
		return text.N("battle.hint.volley", state.CellsToCall(b.trigger.Ocean())-called)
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
	case p.Act == playback.Passing && b.teams():
		return text.T("battle.next", "Name", t.Name(p.Shown.Turn))
	case p.ShowingShot() && b.teams():
		return ""
	case b.session.Match().Paused() && !p.Busy():
		return text.T("battle.paused")
	case seat == game.NoSeat && len(b.session.Match().People()) == 0:
		return text.T("watch.placing")
	case seat == game.NoSeat:
		return text.T("battle.starting")
	case b.myTurn() && b.session.Match().Shared():
		return text.T("battle.your-turn.named", "Name", words.Player(p.Shown, seat))
	case b.myTurn():
		return text.T("battle.your-turn")
	case seat == t.You:
		return text.T("battle.your-shot")
	}
	return text.T("battle.their-turn", "Name", t.Name(seat))
}
