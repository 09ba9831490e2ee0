package paint

import (
	"image"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// preparing has the bitmaps and all that they are drawn from, until it is done.
var preparing sync.WaitGroup

// Prepare draws the art of a window's first frame on another goroutine, while the main
// one waits for OpenGL. If the scale turns out to be another, the work is done again.
func Prepare(window fyne.Canvas) {
	var jobs []func()
	var collect func(object fyne.CanvasObject)
	collect = func(object fyne.CanvasObject) {
		switch o := object.(type) {
		case interface{ base() *Widget }:
			for _, child := range o.base().Objects() {
				collect(child)
			}
		case *canvas.Raster:
			generate := o.Generator
			w, h := int(round(o.Size().Width*window.Scale())), int(round(o.Size().Height*window.Scale()))
			jobs = append(jobs, func() { generate(w, h) })
			o.Generator = func(w, h int) image.Image {
				preparing.Wait()
				return generate(w, h)
			}
		}
	}
	collect(window.Content())
	preparing.Go(func() {
		for _, job := range jobs {
			job()
		}
	})
}
