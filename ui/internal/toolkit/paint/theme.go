package paint

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// The palette: a sea chart at night.
var (
	Night     = rgb(0x0A1826) // the background
	PanelFill = rgb(0x11263A)
	PanelEdge = rgb(0x1F3B55)
	Raised    = rgb(0x1A3550) // a control that is chosen or under the pointer
	SeaLight  = rgb(0x1C6C9C)
	Sea       = rgb(0x11507F)
	SeaDeep   = rgb(0x0A3259)
	RimLight  = rgb(0x3D5A75) // a board's frame, from the top down
	RimDeep   = rgb(0x18293B)
	Pencil    = rgb(0xBFE6FF)
	GridLine  = rgb(0x22577F)
	Blackout  = rgb(0x03070C) // the background by lamplight
	DarkSea   = rgb(0x0A1622)
	DarkLine  = rgb(0x1C2F42)
	Ink       = rgb(0xEAF2F8)
	Quiet     = rgb(0x93ADC3)
	Faint     = rgb(0x4A6076) // what is switched off; never text that matters
	Brass     = rgb(0xF2B544) // the main button, the aim
	Red       = rgb(0xE5484D)
	Rose      = rgb(0xFF8A8E) // red that is light enough for text
	Wine      = rgb(0x2E1218) // behind a refusal
	Green     = rgb(0x4CC38A)
	Steel     = rgb(0x9AA9B8)
	Sky       = rgb(0x6CB4F0) // the other side, in a chart
)

// Seats has a colour for each seat, which it keeps on every screen.
var Seats = [...]color.NRGBA{Brass, Sky, Green, Rose}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

// Fade returns the colour with an opacity from 0 to 1.
func Fade(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(min(max(opacity, 0), 1) * 0xFF)
	return c
}

// Blend returns what is seen of one colour laid over another that is opaque.
func Blend(over, under color.NRGBA) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*int(over.A) + int(b)*int(0xFF-over.A)) / 0xFF) }
	return color.NRGBA{R: mix(over.R, under.R), G: mix(over.G, under.G), B: mix(over.B, under.B), A: 0xFF}
}

// Theme gives Fyne's own widgets and dialogs the palette.
// The window sets its fields as it draws.
type Theme struct {
	fyne.Theme
	Zoom   float32
	Larger bool // see [Sheet.Larger]
	Dark   bool // the lights are out
}

// NewTheme returns the theme.
func NewTheme() *Theme { return &Theme{Theme: theme.DefaultTheme(), Zoom: 1} }

var themeColors = map[fyne.ThemeColorName]color.NRGBA{
	theme.ColorNameBackground:          Night,
	theme.ColorNameButton:              PanelFill,
	theme.ColorNameDisabledButton:      Night,
	theme.ColorNameDisabled:            Faint,
	theme.ColorNameError:               Rose,
	theme.ColorNameFocus:               Fade(Brass, 0.3),
	theme.ColorNameForeground:          Ink,
	theme.ColorNameForegroundOnPrimary: Night,
	theme.ColorNameHeaderBackground:    PanelFill,
	theme.ColorNameHyperlink:           Brass,
	theme.ColorNameInputBackground:     Night,
	theme.ColorNameInputBorder:         GridLine,
	theme.ColorNameMenuBackground:      PanelFill,
	theme.ColorNameOverlayBackground:   PanelFill,
	theme.ColorNamePlaceHolder:         Quiet,
	theme.ColorNamePrimary:             Brass,
	theme.ColorNameSelection:           Fade(Brass, 0.3),
	theme.ColorNameSeparator:           PanelEdge,
	theme.ColorNameSuccess:             Green,
}

// Color implements [fyne.Theme]. It is night whatever the system prefers.
func (t *Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if t.Dark && name == theme.ColorNameBackground {
		return Blackout
	}
	if c, ok := themeColors[name]; ok {
		return c
	}
	return t.Theme.Color(name, theme.VariantDark)
}

// Size implements [fyne.Theme].
func (t *Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		if t.Larger {
			return legible(Body.Size*growth*t.Zoom, false)
		}
		return legible(Body.Size*t.Zoom, false)
	case theme.SizeNameInnerPadding, theme.SizeNameInputRadius:
		if t.Larger {
			return round(6*t.Zoom - 1) // so that an entry keeps its height
		}
		return round(8*t.Zoom - 1)
	}
	return t.Theme.Size(name)
}
