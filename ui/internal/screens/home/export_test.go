package home

var (
	DrawPicture = drawPicture
	LocalZone   = &localZone
)
