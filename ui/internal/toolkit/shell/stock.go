package shell

// Stock is one of Fyne's own dialogs.
type Stock interface {
	Show()
	SetOnClosed(func())
}

// ShowStock lays one of Fyne's own dialogs over the screen, which gets no key until
// that is closed.
func (sh *Shell) ShowStock(d Stock) {
	sh.interrupt()
	sh.canvas.Unfocus()
	d.SetOnClosed(sh.kit.Door.MissedClick)
	d.Show()
}

// stockOpen reports whether a dialog or a menu of Fyne's own is on top.
func (sh *Shell) stockOpen() bool {
	top := sh.canvas.Overlays().Top()
	return top != nil && top != sh.dialog.widget && top != sh.menu.widget
}

// CloseStock closes the topmost of Fyne's own dialogs, and reports whether there was
// one. They do nothing on Escape, and their text boxes and lists keep the key to
// themselves, so the real window calls this before Fyne hears of the key.
func (sh *Shell) CloseStock() bool {
	if !sh.stockOpen() {
		return false
	}
	sh.Act(func() {
		sh.canvas.Unfocus()
		sh.canvas.Overlays().Remove(sh.canvas.Overlays().Top())
	})
	return true
}
