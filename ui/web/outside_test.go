package web

import (
	"flag"
	"testing"

	"flotilla/game"
)

var outsideLink = flag.String("link", "", "the link of a bot that hosts Classic for phones")

// The check of the Windows package runs this against the program under Wine.
func TestABrowserPlaysAVerifiedMatchAgainstAnotherProgram(t *testing.T) {
	if *outsideLink == "" {
		t.Skip(`"make check-packages" runs this`)
	}
	p := newTab(t, "en")
	p.open(*outsideLink)
	p.await(`document.querySelector("input")`)
	p.run(`document.querySelector("input").focus()`)
	p.write("Ana")
	p.press("Enter")
	p.place()
	for cell := range game.Cells(game.Classic().Size) {
		p.await(`/Your turn|Verified/.test(said())`)
		if get[bool](p, `said().includes("Verified")`) {
			return
		}
		p.call(game.Fire{Cells: []game.Cell{cell}}, false)
		p.await(`said().includes("Verified") || document.querySelector('.ocean[data-seat] [data-shot][aria-label^="` + cell.String() + `, "]')`)
	}
	p.awaitStatus("Verified")
}
