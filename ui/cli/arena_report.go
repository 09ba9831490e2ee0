package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"flotilla/game"
	"flotilla/game/arena"
	"flotilla/game/engine"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// forfeitsShown is how many of a player's forfeits the table explains.
const forfeitsShown = 5

func (f *arenaFlags) asTable(scores []arena.Score) string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 3, ' ', 0)
	row := func(cells ...string) { _, _ = fmt.Fprintln(table, strings.Join(cells, "\t")) }
	row(text.T("cli.arena.player"), text.T("cli.arena.games"), text.T("cli.arena.shots"), text.T("cli.arena.wins"),
		text.T("cli.arena.move"), text.T("cli.arena.slow-move"), text.T("cli.arena.forfeits"))
	for i, s := range scores {
		wins := "-"
		if len(scores) > 1 {
			wins = withError(s.Wins, 100)
		}
		row(f.players[i], strconv.Itoa(s.Games), withError(s.Shots, 1), wins,
			decimals(milliseconds(s.Moves.Mean()), 3), decimals(milliseconds(s.Moves.Percentile(99)), 3), strconv.Itoa(len(s.Forfeits)))
	}
	_ = table.Flush() // a Builder never fails
	for i, s := range scores {
		for _, forfeit := range s.Forfeits[:min(len(s.Forfeits), forfeitsShown)] {
			out.WriteString("\n" + text.T("cli.arena.forfeit", "Who", f.players[i], "Game", strconv.Itoa(forfeit.Game), "Cause", f.explain(forfeit)))
		}
		if more := len(s.Forfeits) - forfeitsShown; more > 0 {
			out.WriteString("\n" + text.N("cli.arena.more-forfeits", more, "Who", f.players[i]))
		}
	}
	return out.String()
}

func withError(m arena.Mean, scale float64) string {
	if m.N == 0 {
		return "-"
	}
	return decimals(scale*m.Value(), 2) + " ± " + decimals(scale*m.StandardError(), 2)
}

func decimals(number float64, places int) string {
	return strings.Replace(strconv.FormatFloat(number, 'f', places, 64), ".", text.T("number.point"), 1)
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func (f *arenaFlags) explain(forfeit arena.Forfeit) string {
	if wrong, ok := errors.AsType[engine.ReplyError](forfeit.Cause); ok {
		return text.T("cli.arena.wrong-reply", "Asked", wrong.Asked, "Reply", game.CleanText(wrong.Reply, quoted))
	}
	illegal, isIllegal := errors.AsType[arena.IllegalMove](forfeit.Cause)
	switch {
	case errors.Is(forfeit.Cause, engine.ErrSilent):
		return text.T("cli.arena.silent", "Time", f.Patience.String())
	case errors.Is(forfeit.Cause, engine.ErrExited):
		return text.T("cli.arena.exited")
	case errors.Is(forfeit.Cause, game.ErrAlreadyShot):
		return text.T("cli.arena.already-shot", "Move", illegal.Move)
	case errors.Is(forfeit.Cause, game.ErrOffGrid):
		return text.T("cli.arena.off-grid", "Move", illegal.Move)
	case isIllegal:
		return text.T("cli.arena.illegal", "Move", game.CleanText(illegal.Move, quoted), "Cause", words.Cause(illegal.Cause))
	}
	return words.Cause(forfeit.Cause)
}

// The form of --json. Scripts read it, so only a forfeit's reason is translated.
type (
	jsonContest struct {
		Rules   string       `json:"rules"`
		Naming  game.Naming  `json:"naming"`
		Duel    bool         `json:"duel"`
		Learn   bool         `json:"learn"`
		Fleets  arena.Fleets `json:"fleets,omitempty"`
		Seed    uint64       `json:"seed"`
		Players []jsonScore  `json:"players"`
	}
	jsonScore struct {
		Player    string        `json:"player"`
		Games     int           `json:"games"`
		Shots     *jsonMean     `json:"shots"`
		WinRate   *jsonMean     `json:"winRate"`
		MoveMs    float64       `json:"moveMs"`
		MoveP99Ms float64       `json:"moveP99Ms"`
		Forfeits  []jsonForfeit `json:"forfeits"`
	}
	jsonMean struct {
		Mean  float64 `json:"mean"`
		Error float64 `json:"standardError"`
	}
	jsonForfeit struct {
		Game   int    `json:"game"`
		Reason string `json:"reason"`
	}
)

func (f *arenaFlags) asJSON(scores []arena.Score) string {
	contest := jsonContest{Rules: f.preset, Naming: f.Rules.Naming, Duel: f.Duel, Learn: f.Learn, Seed: f.Seed}
	if !f.Duel {
		contest.Fleets = f.Fleets
	}
	for i, s := range scores {
		score := jsonScore{
			Player: f.players[i], Games: s.Games, Shots: meanOf(s.Shots), Forfeits: []jsonForfeit{},
			MoveMs: milliseconds(s.Moves.Mean()), MoveP99Ms: milliseconds(s.Moves.Percentile(99)),
		}
		if len(scores) > 1 {
			score.WinRate = meanOf(s.Wins)
		}
		for _, forfeit := range s.Forfeits {
			score.Forfeits = append(score.Forfeits, jsonForfeit{forfeit.Game, f.explain(forfeit)})
		}
		contest.Players = append(contest.Players, score)
	}
	data, _ := json.MarshalIndent(contest, "", "  ") // every figure is finite
	return string(data)
}

func meanOf(m arena.Mean) *jsonMean {
	if m.N == 0 {
		return nil
	}
	return &jsonMean{m.Value(), m.StandardError()}
}
