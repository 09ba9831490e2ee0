// Package assets embeds Flotilla's art and translations. It holds no logic.
package assets

import "embed"

// Files holds ships/*.svg (bow to the right, 100 units a cell), marks/*.svg
// (one cell each), effects/*.svg (which are scaled and faded), lang/*.toml and the icon.
//
//go:embed effects ships marks lang icon.svg
var Files embed.FS
