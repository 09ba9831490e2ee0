package review

import "flotilla/ui/internal/toolkit/shell"

// CurveEndsHigh reports whether the curve that is drawn ends above its middle.
func CurveEndsHigh(screen shell.Screen, _ shell.Route) bool {
	chances := screen.(*Screen).hunt().curve.chances
	return chances[len(chances)-1] > 0.5
}
