package web

import (
	"bytes"

	"flotilla/game"
	"flotilla/ui/internal/words"
)

// Sheet returns a page that prints one team's grids for some rules, and needs no other file.
func Sheet(rules game.Rules, voice words.Voice) []byte {
	sheet := picture{Teller: words.Teller{Voice: voice}}
	sheet.State.Rules = rules
	return render("grids.html", &sheet)
}

func render(name string, p *picture) []byte {
	var page bytes.Buffer
	if err := templates().ExecuteTemplate(&page, name, p); err != nil {
		panic(err) // the templates are embedded, and the tests draw every view
	}
	return page.Bytes()
}
