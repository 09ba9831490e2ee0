package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

const (
	// recentShots is how far a page may fall behind and still show each shot: a whole salvo.
	recentShots = game.MaxShips + 1
	// blank stands in a message where the script puts a value. No name can hold it.
	blank = "\x01"
)

// picture is all that one phone shows, as the templates read it. It is made from the snapshot
// of that phone's seat, so it cannot hold what the seat may not know.
type picture struct {
	words.Teller
	key  table.Key // "" for a visitor
	own  lan.Snapshot
	play play

	Facts   facts
	Title   string
	News    []string
	Earlier []string // for a screen reader, since teams have room for one turn only
	Seconds int      // that are left of the turn, or 0
	Own     *ocean
	Oceans  []ocean // the others
	Ranks   []game.Standing
	Chat    []line
}

// facts is what the script has to know of a picture. page/link.js describes the fields.
type facts struct {
	HTML      string            `json:"html"`
	View      string            `json:"view"`
	Match     string            `json:"match"`
	Moment    string            `json:"moment"`
	Size      int               `json:"size"`
	Shots     int               `json:"shots"`
	Recent    []shot            `json:"recent"`
	MyTurn    bool              `json:"myTurn"`
	Timed     bool              `json:"timed"`
	Triple    bool              `json:"triple"`
	Lamps     bool              `json:"lamps"`
	Secretive bool              `json:"secretive"`
	Notice    string            `json:"notice"`
	Notices   int               `json:"notices"`
	Words     map[string]string `json:"words"`
}

// event returns the picture as one line of JSON.
func (p *picture) event() []byte {
	p.State, p.You, p.Fleet = p.own.State(), p.own.You(), p.play.draft
	if p.You != game.NoSeat && p.State.Phase >= game.Placing && !mustPlace(p.own) {
		p.Fleet = p.own.Match.Views[0].Fleet
	}
	switch {
	case p.key == "":
		p.Facts.View, p.Title, p.News = "join", p.T("app.name"), []string{p.T("home.motto")}
	case p.State.Phase < game.Placing:
		p.Facts.View, p.Title = "table", p.T("lobby.title")
		p.News = []string{p.Either(p.Me().Next, "lobby.guest.line", "phone.in-line"), p.Brief(p.own.Rules)}
	default:
		p.showMatch()
	}
	for i, said := range p.Chat {
		p.Chat[i].Name, p.Chat[i].Text = p.AtTable(p.own.People, said.from), cmp.Or(p.Phrase(said.phrase), said.Text)
	}
	p.Facts.Notice, p.Facts.Notices = p.Moved(p.own.People), p.own.People.Moves()
	p.Facts.HTML = text.Plain(string(render("picture.html", p)))
	var event bytes.Buffer
	encoder := json.NewEncoder(&event)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(p.Facts) // they are plain values
	return event.Bytes()
}

func (p *picture) showMatch() {
	state, rules := p.State, p.State.Rules
	over := state.Phase == game.Over
	p.Facts = facts{
		View: "battle", Match: table.MatchID(state), Moment: momentOf(state), Size: rules.Size, Shots: len(state.Shots),
		MyTurn: awaits(p.own), Timed: p.own.Options.Seconds > 0, Triple: rules.Firing == game.Triple, Lamps: rules.Signals == game.Lamps,
		Words: map[string]string{
			"turn": p.T("battle.your-turn"), "fired": p.T("battle.your-shot"), "aim": p.T("phone.aim"),
			"more": p.T("phone.more", "Number", blank), "shot": p.T("battle.repeat", "Cell", blank),
		},
	}
	p.Facts.Secretive = p.Facts.Lamps && p.You != game.NoSeat && !over
	for seat := range game.Seat(len(state.Sides)) {
		if o := p.oceanOf(seat, !over); seat == p.You && (!over || !words.Teams(rules)) {
			p.Own = &o
		} else {
			p.Oceans = append(p.Oceans, o)
		}
	}
	if p.Facts.Lamps {
		p.Fleet = nil // or the lamp would name a ship to the room
	}
	for _, fired := range state.Shots[max(len(state.Shots)-recentShots, 0):] {
		p.Facts.Recent = append(p.Facts.Recent, p.shotOf(fired))
	}
	switch {
	case over:
		p.showResult()
	case mustPlace(p.own):
		p.Facts.View, p.Title, p.News = "placing", p.T("place.title"), []string{p.T("phone.place")}
		if rules.Naming != game.NameOnHit || !rules.Touch { // these bear on where to hide (S5)
			p.News = append(p.News, p.Brief(rules))
		}
	default:
		p.Title, p.News = p.turnLine(), p.news()
		if clock := p.own.Clock; clock.Running && clock.Turn == state.Turns && len(p.own.Missing) == 0 {
			p.Seconds = int(clock.Left.Seconds())
		}
	}
}

func (p *picture) showResult() {
	result := p.Result()
	p.Facts.View, p.Title, p.News = "result", result.Title, result.Reasons
	if !p.State.Stopped { // which reveals no fleet to check
		p.News = append(p.News, p.Verdict(p.State))
	}
	if p.State.Rules.Seats > 2 && !words.Undecided(p.State) {
		p.Ranks = p.State.Standings()
	}
}

func (p *picture) turnLine() string {
	switch turn := p.State.Turn; {
	case len(p.own.Missing) > 0:
		return p.T("battle.paused")
	case p.State.Phase == game.Placing:
		return p.Either(p.You == game.NoSeat, "watch.placing", "battle.starting")
	case turn == p.You:
		return p.Either(p.Facts.MyTurn, "battle.your-turn", "battle.your-shot")
	default:
		return p.T("battle.their-turn", "Name", p.Name(turn))
	}
}

// news tells the last round, and whatever keeps the match waiting.
func (p *picture) news() (sentences []string) {
	state := p.State
	switch {
	case len(p.own.Missing) > 0:
		return []string{p.T("phone.waiting", "Names", p.Names(state, p.own.Missing))}
	case state.Phase == game.Placing:
		return []string{p.Placing(state, p.own.Mine)}
	case p.play.late > 0 && state.Turns <= p.play.late+2 && !p.Facts.MyTurn:
		sentences = append(sentences, p.T("clock.up"))
	}
	for _, exit := range state.Exits {
		if len(state.Shots)-exit.Shots < state.Rules.Seats { // for about a round
			sentences = append(sentences, p.Exit(exit.Seat))
		}
	}
	turns := words.Turns(state.Shots)
	turns = turns[max(len(turns)-state.Rules.Seats, 0):]
	for i, turn := range turns {
		if words.Teams(state.Rules) && i < len(turns)-1 {
			p.Earlier = append(p.Earlier, p.Shot(turn))
		} else {
			sentences = append(sentences, p.Shot(turn))
		}
	}
	if p.Facts.MyTurn && state.Rules.Firing == game.Salvo {
		sentences = append(sentences, p.N("phone.shots-left", state.ShotsLeft))
	}
	return sentences
}

// The rest is for the templates.

// Table returns the table as this person knows it.
func (p *picture) Table() table.View { return p.own.View }

// Me returns the person at this phone.
func (p *picture) Me() table.Person { return p.own.People.Person(p.key) }

// Doing says what someone at the table is doing.
func (p *picture) Doing(person table.Person) string {
	switch {
	case person.Presence != table.Here:
		return p.T("phone.away")
	case p.own.Stage == table.Playing && p.own.SeatOf(person.Key) != game.NoSeat:
		return p.T("phone.playing")
	case person.Resting:
		return p.T("phone.resting")
	}
	return p.Either(person.Next && p.own.Stage != table.Playing, "phone.next", "phone.waits")
}

// Phrases lists the ready lines of chat.
func (p *picture) Phrases() []table.Phrase { return words.Phrases(p.State.Phase) }

// Playing reports whether the person is in a match that leaving would resign.
func (p *picture) Playing() bool {
	return p.own.Stage == table.Playing && p.State.Check(game.Resign{Seat: p.You}) == nil
}

// Fires reports whether the page has a button to fire with.
func (p *picture) Fires() bool {
	return slices.ContainsFunc(p.Oceans, func(o ocean) bool { return o.Rows != nil })
}

// Numbers names the columns.
func (p *picture) Numbers() (names []int) {
	for col := range p.State.Rules.Size {
		names = append(names, col+1)
	}
	return names
}

// Letters names the rows.
func (p *picture) Letters() (names []string) {
	for row := range p.State.Rules.Size {
		names = append(names, game.Cell{Row: row}.String()[:1])
	}
	return names
}
