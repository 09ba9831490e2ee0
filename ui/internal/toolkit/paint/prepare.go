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
	for raster := range rastersIn(window.Content(), map[*canvas.Raster]bool{}) {
		generate := raster.Generator
		w, h := int(round(raster.Size().Width*window.Scale())), int(round(raster.Size().Height*window.Scale()))
		jobs = append(jobs, func() { generate(w, h) })
		raster.Generator = func(w, h int) image.Image {
			preparing.Wait()
			return generate(w, h)
		}
	}
	preparing.Go(func() {
		for _, job := range jobs {
			job()
		}
	})
}

// rastersIn adds to a set, since a job that was given a waiting generator would wait for itself.
func rastersIn(object fyne.CanvasObject, found map[*canvas.Raster]bool) map[*canvas.Raster]bool {
	switch o := object.(type) {
	case interface{ base() *Widget }:
		for _, child := range o.base().Objects() {
			rastersIn(child, found)
		}
	case *canvas.Raster:
		found[o] = true
	}
	return found
}
