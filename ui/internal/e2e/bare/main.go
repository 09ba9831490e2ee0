// Bare is the yardstick for the benchmarks: a Fyne window of Flotilla's size
// with one button in it.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{Name: "Bare", Migrations: map[string]bool{"fyneDo": true}})
	w := app.NewWithID("").NewWindow("Bare")
	w.SetContent(container.NewCenter(widget.NewButton("Button", w.Close)))
	w.Resize(fyne.NewSize(1100, 680))
	w.CenterOnScreen()
	w.ShowAndRun()
}
