// Flotilla is a desktop game of hidden fleets.
package main

import (
	_ "embed"
	"fmt"
	"os"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"
	"github.com/jeandeaual/go-locale"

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
	if slices.Equal(os.Args[1:], []string{"--licenses"}) {
		fmt.Print(licenses.Text())
		return
	}

	var app struct {
		Details    struct{ ID, Name, Version string }
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &app); err != nil {
		panic(fmt.Errorf("embedded FyneApp.toml: %w", err))
	}
	metadata := fyne.AppMetadata{ID: app.Details.ID, Name: app.Details.Name, Version: app.Details.Version, Migrations: app.Migrations}

	language, _ := locale.GetLocale() // with none, it is English

	os.Exit(cli.Program{
		Locale:  language,
		Version: metadata.Version,
		Stdout:  os.Stdout,
		Stderr:  os.Stderr,
		Window: func(flags cli.WindowFlags) error {
			err := ui.Run(metadata, ui.Options(flags))
			if err != nil {
				native.Alert(metadata.Name, err.Error())
			}
			return err
		},
	}.Run(os.Args[1:]))
}
