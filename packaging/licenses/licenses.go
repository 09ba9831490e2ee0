// Package licenses lets a packaged binary carry the licences of what it links,
// so that they stay with a lone .exe wherever it is copied.
package licenses

import "embed"

// Packaging writes collected.txt into its own copy of the source.
//
//go:embed *.txt
var files embed.FS

// Text returns the licences, or for a plain "go build" how to collect them.
func Text() string {
	text, err := files.ReadFile("collected.txt")
	if err != nil {
		text, _ = files.ReadFile("missing.txt") // the pattern above needs it to compile
	}
	return string(text)
}
