package home

var (
	NewScreen   = newScreen
	DrawPicture = drawPicture
	LocalZone   = &localZone
)
