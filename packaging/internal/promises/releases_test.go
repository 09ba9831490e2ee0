//go:build promises && linux

package promises

// release is a published version, whose users must be able to go on.
type release struct {
	name    string
	commit  string
	presets []string // the games that its bot can host
}

var releases = []release{
	{
		name:    "release-1",
		commit:  "0459e7f0e317fa881c8397b864924548bb15e742",
		presets: []string{"classic", "salvo", "salvo-blind", "lamps", "lamps-triple", "five-ships", "sea-battle"},
	},
}
