// Flotilla is a desktop game of hidden fleets.
package main

import (
	_ "embed"
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"flotilla/ui"
	"flotilla/ui/cli"
)

// The binary carries its metadata, so a plain "go build" gives the same app as
// "fyne package".
//
//go:embed FyneApp.toml
var manifest string

func main() {
	var app struct {
		Details    struct{ ID, Name, Version string }
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &app); err != nil {
		panic(fmt.Errorf("embedded FyneApp.toml: %w", err))
	}
	metadata := fyne.AppMetadata{ID: app.Details.ID, Name: app.Details.Name, Version: app.Details.Version, Migrations: app.Migrations}

	os.Exit(cli.Program{
		Version: metadata.Version,
		Stdout:  os.Stdout,
		Stderr:  os.Stderr,
		Window:  func(flags cli.WindowFlags) error { return ui.Run(metadata, ui.Options(flags)) },
	}.Run(os.Args[1:]))
}
