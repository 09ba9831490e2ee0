package form

import (
	"fyne.io/fyne/v2"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
)

const (
	// bleed is what a focus ring needs around the content.
	bleed      = Tiny
	barWidth   = Gap // to the pointer; what is drawn is thinner
	leastThumb = Wide
)

// Scroll shows a part of content of any height. The wheel, a touchpad, a drag,
// its bar and the keys move it, and it follows the focus.
type Scroll struct {
	// Sticky keeps the end in sight as the content grows, until the player scrolls
	// away from it.
	Sticky bool
	// NoStop keeps the focus off the bar, where the arrows must move among the content.
	NoStop bool

	kit  *control.Kit
	view *viewport
	bar  *control.Surface
	stop *control.Stop

	offset          float32
	height, content float32 // as last drawn
	grip            float32 // where the thumb is held, from its top
	followed        fyne.Focusable
}

// viewport clips what it draws, as Fyne does for every widget that takes the wheel.
type viewport struct {
	paint.Widget
	fyne.Scrollable // the door
	scroll          *Scroll
	draw            func(*paint.Sheet)
}

// Gestures implements [input.Target].
func (v *viewport) Gestures() input.Gestures {
	sc := v.scroll
	if sc.end() < 1 {
		return input.Gestures{}
	}
	pan := func(down float32) { sc.moveTo(sc.offset + down) }
	return input.Gestures{Pan: pan, Wheel: func(_ input.Point, up float32) { pan(-up) }}
}

// NewScroll returns a scroll at its top.
func NewScroll(kit *control.Kit) *Scroll {
	name := text.Later("name.scroll-bar")
	sc := &Scroll{kit: kit, stop: kit.Stop(name)}
	sc.view = &viewport{Scrollable: kit.Door, scroll: sc}
	sc.view.Init(sc.view, func(s *paint.Sheet) { sc.view.draw(s) })
	sc.bar = kit.Surface(name, input.Gestures{Press: sc.grab, Drag: sc.drag})
	sc.stop.OnKey = sc.Key
	return sc
}

// Reset goes back to the top, or if the scroll is sticky to the end.
func (sc *Scroll) Reset() { sc.offset, sc.content = 0, 0 }

func (sc *Scroll) end() float32 { return max(sc.content-sc.height, 0) }

func (sc *Scroll) moveTo(offset float32) { sc.offset = max(min(offset, sc.end()), 0) }

// Keys are those that [Scroll.Key] takes.
var Keys = []input.Key{input.Up, input.Down, input.PageUp, input.PageDown, input.Home, input.End}

// Key scrolls, and reports whether the key is one that does.
func (sc *Scroll) Key(key input.Key) bool {
	down, _ := key.Step()
	switch key {
	case input.Up, input.Down:
		sc.moveTo(sc.offset + float32(down)*LowRow)
	case input.PageUp, input.PageDown:
		sc.moveTo(sc.offset + float32(down)*max(sc.height-LowRow, LowRow))
	case input.Home:
		sc.moveTo(0)
	case input.End:
		sc.moveTo(sc.end())
	default:
		return false
	}
	return true
}

// Reveal scrolls as little as brings a stretch of the content into sight.
func (sc *Scroll) Reveal(top, bottom float32) {
	sc.offset = max(min(max(sc.offset, bottom-sc.height), top), 0)
}

func (sc *Scroll) thumb() (top, length float32) {
	length = min(max(sc.height*sc.height/sc.content, leastThumb), sc.height/2+leastThumb)
	return (sc.height - length) * sc.offset / sc.end(), length
}

// grab takes the thumb where it is pressed, and by its middle from anywhere else.
func (sc *Scroll) grab(p input.Point) {
	top, length := sc.thumb()
	sc.grip = p.At.Y - top
	if sc.grip < 0 || sc.grip > length {
		sc.grip = length / 2
	}
	sc.drag(p)
}

func (sc *Scroll) drag(p input.Point) {
	_, length := sc.thumb()
	sc.moveTo((p.At.Y - sc.grip) / max(sc.height-length, 1) * sc.end())
}

// Draw shows content of a height in a box, with the bar just to the right of it.
// The function is given the box of the whole content, which is at least as tall.
func (sc *Scroll) Draw(s *paint.Sheet, box paint.Box, height float32, draw func(s *paint.Sheet, content paint.Box)) {
	atEnd := sc.offset >= sc.end()-1
	sc.height, sc.content = box.H, height
	if sc.Sticky && atEnd {
		sc.offset = sc.end()
	}
	sc.moveTo(sc.offset)
	sc.view.draw = func(s *paint.Sheet) {
		draw(s, paint.Box{X: bleed, Y: bleed - sc.offset, W: box.W, H: max(height, box.H)})
	}
	s.Put(sc.view, box.Inset(-bleed, -bleed))
	if sc.followFocus() {
		sc.view.Refresh()
	}
	if sc.end() >= 1 {
		sc.drawBar(s, paint.Box{X: box.Right() + Tiny/2, Y: box.Y, W: barWidth, H: box.H})
	}
}

// followFocus reveals a control that has just been given the focus, and reports
// whether there is one.
func (sc *Scroll) followFocus() bool {
	focused := sc.kit.Canvas.Focused()
	if focused == sc.followed {
		return false
	}
	sc.followed = focused
	object, _ := focused.(fyne.CanvasObject)
	box, inside := sc.view.Find(object)
	if inside {
		top := box.Y - bleed + sc.offset
		sc.Reveal(top, top+box.H)
	}
	return inside
}

func (sc *Scroll) drawBar(s *paint.Sheet, track paint.Box) {
	top, length := sc.thumb()
	look := paint.Shape{Fill: paint.Faint, Radius: paint.Round}
	if sc.stop.Focused() || sc.kit.Door.Holds(sc.bar) {
		look.Fill = paint.Ink
	}
	s.Draw(paint.Box{X: track.X, Y: track.Y + top, W: track.W, H: length}.Inset(barWidth/4, 0), look)
	if !sc.NoStop {
		s.Put(sc.stop, track)
	}
	s.Put(sc.bar, track)
}

// Flow shows content that is as tall as it turns out to be.
func (sc *Scroll) Flow(s *paint.Sheet, box paint.Box, content Content) {
	sc.Draw(s, box, s.Measure(box.W, content), func(s *paint.Sheet, all paint.Box) { content(s, &all) })
}

// Stack shows rows that are each as tall as they turn out to be, in no more of the
// box than they need, and returns how much that is. It measures every row, so a
// very long list is better off with [Scroll.Rows].
func (sc *Scroll) Stack(s *paint.Sheet, box paint.Box, count int, row func(s *paint.Sheet, box *paint.Box, i int)) float32 {
	tops := make([]float32, count+1)
	for i := range count {
		tops[i+1] = tops[i] + s.Measure(box.W, func(s *paint.Sheet, box *paint.Box) { row(s, box, i) }) + Tight
	}
	height := tops[count] - Tight
	box.H = min(box.H, height)
	sc.Draw(s, box, height, func(s *paint.Sheet, content paint.Box) {
		for i := range count {
			if tops[min(i+2, count)] >= sc.offset && tops[max(i-1, 0)] <= sc.offset+box.H {
				row(s, new(content.Shifted(0, tops[i])), i)
			}
		}
	})
	return box.H
}

// Rows shows rows of one pitch, with a space between them. It draws only those in
// sight, and one more at each end for Tab to find.
func (sc *Scroll) Rows(s *paint.Sheet, box paint.Box, count int, pitch, space float32, row func(s *paint.Sheet, row paint.Box, i int)) {
	sc.Draw(s, box, float32(count)*pitch-space, func(s *paint.Sheet, content paint.Box) {
		first, last := int(sc.offset/pitch)-1, int((sc.offset+box.H)/pitch)+1
		for i := max(first, 0); i <= min(last, count-1); i++ {
			row(s, paint.Box{X: content.X, Y: content.Y + float32(i)*pitch, W: content.W, H: pitch - space}, i)
		}
	})
}
