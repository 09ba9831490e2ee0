package table

import (
	"slices"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

const (
	nameShare   = 0.45
	figureWidth = 64
)

// row has the controls of one person, which move with them as the line does.
type row struct {
	name *control.Entry
	more *control.Button
}

// action is something that can be done to the person whose row is open.
type action struct {
	kind  int
	label string
	do    func()
}

// Each kind of action has a button of its own, so that the focus never passes from one to another.
const (
	moveUp = iota
	moveDown
	sitOut
	setLevel
	rename
	remove
)

func (t *Screen) rowOf(key table.Key) row {
	if _, made := t.rows[key]; !made {
		kit, person := t.host.Kit(), func() table.Person { return t.session.Table().People.Person(key) }
		r := row{
			name: kit.Entry(func() string { return words.AtTable(nil, table.Person{Number: person().Number}) }, game.MaxNameLength),
			more: kit.Button(control.Link, func() { t.toggle(key) }),
		}
		r.name.OnEdit = func(name string) { t.session.Do(table.Rename{Key: key, Name: name}) }
		r.name.Fill(person().Name)
		r.more.Spoken = func() string { return text.T("seat.more", "Name", words.AtTable(t.session.Table().People, person())) }
		r.more.Face = func(s *paint.Sheet, box paint.Box) {
			s.Picture(paint.Around(box.Middle(), form.Sign, form.Sign), "marks/down", 1)
		}
		t.rows[key] = r
	}
	return t.rows[key]
}

func (t *Screen) toggle(key table.Key) {
	if t.open == key {
		key = ""
	}
	t.open, t.renaming = key, false
}

// actions lists what this computer may do to a person.
func (t *Screen) actions(p table.Person) (all []action) {
	now := t.session.Table()
	offer := func(kind int, may bool, label string, command table.Command) {
		if may && p.HasPlace() {
			all = append(all, action{kind, label, func() { t.session.Do(command) }})
		}
	}
	ours := slices.Contains(now.Ours, p.Key)
	line := now.People.Where(func(other table.Person) bool { return other.HasPlace() && !other.Resting })
	if i := slices.Index(line, p); i >= 0 && now.May.Edit && len(line) > now.Rules.Seats {
		line = append(line, table.Person{}, table.Person{}) // to move before nobody is to go last
		offer(moveUp, i > 0, text.T("seat.up"), table.Move{Key: p.Key, Before: line[max(i-1, 0)].Key})
		offer(moveDown, line[i+1].Key != "", text.T("seat.down"), table.Move{Key: p.Key, Before: line[i+2].Key})
	}
	offer(sitOut, ours || now.May.Edit, text.Either(p.Resting, "seat.play", "seat.sit-out"), table.SitOut{Key: p.Key, Out: !p.Resting})
	if ours && p.Level != "" {
		next := form.After(ai.Levels(), p.Level, 1)
		offer(setLevel, now.May.Edit, text.T("seat.level", "Level", words.Officer(next)), table.SetLevel{Key: p.Key, Level: next})
	}
	if ours && now.May.Rename && !t.isFresh(p) { // it stays, or another link would move under the pointer
		all = append(all, action{rename, text.T("seat.rename"), func() { t.renaming = true }})
	}
	if now.May.Edit && p.HasPlace() && p.Key != now.People.Owner().Key {
		all = append(all, action{remove, text.T("seat.remove"), func() { t.remove(p) }})
	}
	return all
}

// remove asks first about someone with results, since a visitor who is added again is a new person.
func (t *Screen) remove(p table.Person) {
	do := func() { t.session.Do(table.Remove{Key: p.Key}) }
	if p.Played == 0 {
		do()
		return
	}
	t.host.Ask(shell.Question{
		Title:  text.Later("people.remove.title", "Name", words.AtTable(t.session.Table().People, p)),
		Detail: text.Later("seat.remove.detail"), Yes: "seat.remove", No: "button.cancel", OnYes: do,
	})
}

// hasBox reports whether a name can be typed over. One that has results or a record must be
// asked for, so that nobody takes those over by typing their own name into the seat.
func (t *Screen) hasBox(p table.Person) bool {
	now := t.session.Table()
	return now.May.Rename && slices.Contains(now.Ours, p.Key) && (t.isFresh(p) || t.renaming && t.open == p.Key)
}

func (t *Screen) isFresh(p table.Person) bool {
	return p.Played == 0 && p.Level == "" && (!t.isStored(p) || p.Key == table.KeyOf(t.store.Me().Key()))
}

func (t *Screen) isStored(p table.Person) bool {
	return slices.ContainsFunc(t.store.People(), func(known store.Person) bool { return table.KeyOf(known.Key()) == p.Key })
}

// drawGroups lists everyone once: who plays next, who waits, and the rest.
func (t *Screen) drawGroups(s *paint.Sheet, box *paint.Box) {
	now := t.session.Table()
	waits := func(p table.Person) bool { return !p.Next && p.HasPlace() && !p.Resting }
	if now.Played > 0 {
		heads := paint.Box{X: box.X, Y: box.Y, W: box.W - form.Tight - form.LowRow, H: s.Line(paint.Caption)}
		s.Text(heads.CutRight(figureWidth), text.T("lobby.played"), paint.Caption.Right())
		s.Text(heads, text.T("lobby.won"), paint.Caption.Right())
	}
	t.drawGroup(s, box, "lobby.next", now.People.Next())
	if open := len(now.Seats) - now.Taken(); open > 0 {
		s.Text(box.CutTop(form.ListRow).Inset(form.Pad, 0), text.N("seat.open", open), paint.Body.In(paint.Quiet))
	}
	t.drawGroup(s, box, "lobby.line.waiting", now.People.Where(waits))
	t.drawAdding(s, box)
	t.drawGroup(s, box, "lobby.not-playing", now.People.Where(func(p table.Person) bool { return !p.Next && !waits(p) }))
}

func (t *Screen) drawGroup(s *paint.Sheet, box *paint.Box, caption string, people table.Line) {
	if len(people) > 0 {
		form.Caption(s, box, text.T(caption))
	}
	for _, p := range people {
		content := func(s *paint.Sheet, box *paint.Box) { t.drawRow(s, box, p) }
		panel := box.CutTop(s.Measure(box.W-2*form.Tight, content) + 2*form.Tiny)
		form.Frame(s, panel)
		if p.Next {
			s.Draw(panel, paint.Shape{Edge: paint.Brass, EdgeWidth: 1.5, Radius: paint.Panel.Radius})
		}
		content(s, new(panel.Inset(form.Tight, form.Tiny)))
		box.CutTop(form.Tight)
	}
}

func (t *Screen) drawRow(s *paint.Sheet, box *paint.Box, p table.Person) {
	now, r, actions := t.session.Table(), t.rowOf(p.Key), t.actions(p)
	line := paint.Box{X: box.X, Y: box.Y, W: box.W, H: control.EntryHeight}
	room.DrawToken(s, &line, now.People, p)
	more := line.CutRight(form.LowRow)
	if now.Played > 0 {
		s.Text(line.CutRight(figureWidth), strconv.Itoa(p.Played), paint.Aside.Right())
		pen := paint.Heading.Right()
		if best := now.People.Standings(); len(best) > 0 && p.Wins == max(best[0].Wins, 1) {
			pen.Color = paint.Brass
		}
		s.Text(line.CutRight(form.LowRow), strconv.Itoa(p.Wins), pen)
	}
	name, called, about := line.CutLeft(line.W*nameShare), words.AtTable(now.People, p), t.about(p)
	line.CutLeft(form.Tight)
	name.H = max(name.H, s.Height(called, name.W, paint.Strong))
	line.H = box.CutTop(max(name.H, s.Height(about, line.W, paint.Aside))).H
	if t.hasBox(p) {
		s.Put(r.name, form.Low(name))
	} else {
		s.Label(name, called, paint.Strong)
	}
	s.Label(line, about, paint.Aside)
	if len(actions) > 0 {
		s.Put(r.more, more)
	}
	if t.open == p.Key {
		var links []*control.Button
		for _, each := range actions {
			link := t.act.At(each.kind)
			link.Label = each.label
			links = append(links, link)
		}
		flowLinks(s, box, links)
	}
}

// about says where a person is.
func (t *Screen) about(p table.Person) string {
	now, id := t.session.Table(), "seat.elsewhere"
	switch {
	case p.Presence == table.Gone:
		id = "seat.gone"
	case p.Presence != table.Here:
		id = "seat.away"
	case p.Resting && p.Key == now.People.Owner().Key:
		id = "seat.runs"
	case p.Resting:
		id = "seat.resting"
	case p.Level != "":
		id = "seat.computer"
	case p.Phone:
		id = "seat.phone"
	case slices.Contains(now.Ours, p.Key):
		id = "seat.here"
	}
	said := []string{text.T(id, "Level", words.Officer(p.Level))}
	if p.Next && p.StaysOn() && len(now.Waiting()) > 0 {
		said = append(said, text.T("seat.stays"))
	}
	return strings.Join(said, " · ")
}

func (t *Screen) drawAdding(s *paint.Sheet, box *paint.Box) {
	var links []*control.Button
	now := t.session.Table()
	if now.May.Bring {
		t.visitor.Label = text.Either(words.Teams(now.Rules), "seat.add-team", "seat.add-visitor")
		links = append(links, t.person.Saying("seat.add-person"), t.visitor)
	}
	if now.May.Bring && now.May.Edit {
		links = append(links, t.computer.Saying("seat.add-computer"))
	}
	flowLinks(s, box, links)
}

// flowLinks takes as many lines as the links need.
func flowLinks(s *paint.Sheet, box *paint.Box, links []*control.Button) {
	for _, link := range links {
		link.Small = true
	}
	for len(links) > 0 {
		n := len(links)
		for n > 1 && form.LinksWidth(s, links[:n]...) > box.W {
			n--
		}
		form.Links(s, box.CutTop(form.ListRow), links[:n]...)
		links = links[n:]
	}
}
