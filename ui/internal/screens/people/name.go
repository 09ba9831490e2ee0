package people

import (
	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
)

// Naming asks for a person's name, over the screen that needs it.
type Naming struct {
	host  shell.Host
	store *store.Store
	asked route.Name

	name       *control.Entry
	done, back *control.Button
}

// NewNaming returns the screen.
func NewNaming(host shell.Host, saves *store.Store) *Naming {
	kit := host.Kit()
	n := &Naming{host: host, store: saves, name: kit.Entry(text.Later("people.name"), game.MaxNameLength)}
	n.done, n.back = kit.Button(control.Main, n.finish), form.NewBack(kit, n.leave)
	n.name.OnEnter = func(string) { n.finish() }
	return n
}

// Open implements [shell.Routed].
func (n *Naming) Open(r route.Name) {
	person, _ := n.store.Person(r.Person)
	n.asked = r
	n.name.Fill(person.Name)
	if person.Name != "" && !r.Again {
		n.answer(person)
		return
	}
	// The box can take the keys only once it has been drawn.
	shell.After(n.host, 0, func() {
		n.host.Kit().Canvas.Focus(n.name)
		n.name.TypedShortcut(&fyne.ShortcutSelectAll{})
	})
}

// Commands implements [shell.Screen].
func (n *Naming) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{shell.On(input.Enter, "", n.finish), shell.On(input.Escape, "", n.leave)}}
}

func (n *Naming) leave() {
	n.host.Kit().Canvas.Unfocus()
	n.host.Back()
}

func (n *Naming) finish() {
	if game.CleanName(n.name.Text) == "" {
		return
	}
	n.store.Rename(n.asked.Person, n.name.Text)
	person, known := n.store.Person(n.asked.Person)
	if !known {
		person = n.store.AddPerson(n.name.Text)
	}
	n.answer(person)
}

func (n *Naming) answer(person store.Person) {
	n.leave()
	if n.asked.Then != nil {
		n.asked.Then(person)
	}
}

// Draw implements [shell.Screen].
func (n *Naming) Draw(s *paint.Sheet, area paint.Box) {
	header := form.Header{Title: text.T("people.name.title"), Line: []string{text.T("people.name.line")}}
	form.Page{Header: header, Back: n.back, Width: pageWidth}.Draw(s, area, func(body paint.Box) {
		row := body.CutTop(form.Row)
		n.done.Saying("button.done").Off = game.CleanName(n.name.Text) == ""
		done := form.Right(s, &row, n.done)
		s.Put(n.name, form.Low(row))
		s.Put(n.done, done)
	})
}
