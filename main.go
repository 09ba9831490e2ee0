// Flotilla is a desktop game of hidden fleets.
package main

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"flotilla/packaging/licenses"
	"flotilla/ui"
	"flotilla/ui/cli"
	"flotilla/ui/native"
)

// The binary carries its metadata, so a plain "go build" gives the same app as
// "fyne package".
//
//go:embed FyneApp.toml
var manifest string

func main() {
	native.AttachTerminal()
	var app struct {
		Details    struct{ ID, Name, Version string }
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &app); err != nil {
		panic(fmt.Errorf("embedded FyneApp.toml: %w", err))
	}
	metadata := fyne.AppMetadata{ID: app.Details.ID, Name: app.Details.Name, Version: app.Details.Version, Migrations: app.Migrations}

	os.Exit(cli.Program{
		Locale:   native.Language(),
		Version:  metadata.Version,
		Licenses: licenses.Text,
		Stdout:   os.Stdout,
		Stderr:   os.Stderr,
		Window: func(flags cli.WindowFlags) error {
			// In a macOS app, GLFW changes the working folder as it starts.
			flags.DataDir, flags.File = absolute(flags.DataDir), absolute(flags.File)
			err := ui.Run(metadata, flags)
			if err != nil {
				native.Alert(metadata.Name, err.Error())
			}
			return err
		},
	}.Run(os.Args[1:]))
}

// absolute leaves a path as it is if it is empty, or the working folder is gone.
func absolute(path string) string {
	whole, err := filepath.Abs(path)
	if path == "" || err != nil {
		return path
	}
	return whole
}
