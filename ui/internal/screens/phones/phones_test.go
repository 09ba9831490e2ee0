package phones_test

import (
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/uitest"
)

func linkOf(p *uitest.Player) (link string) {
	p.Eventually("the page listens", func() bool {
		link = p.Session.Phones().Link
		return link != ""
	})
	return link
}

// join returns a way to ask for something as that phone.
func join(t *testing.T, link, name string) (do func(action string) (status int)) {
	t.Helper()
	jar, _ := cookiejar.New(nil)
	phone := http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}}
	do = func(action string) int {
		response, err := phone.Post(link+"do", "", strings.NewReader(`{"do":"`+action+`","name":"`+name+`"}`))
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		return response.StatusCode
	}
	require.Equal(t, http.StatusOK, do("join"))
	return do
}

func TestOnlyTheHostsWindowsShowTheLinkAndTheSwitchTakesItAway(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	link := linkOf(host)
	secret := link[len(link)-9:]
	for _, p := range []*uitest.Player{host, guest} {
		p.Do(p.Big.Toggle)
		if p == host {
			p.Do(func() { p.Visit(route.Phones{}) })
		}
		for _, window := range []*uitest.Player{p, p.Audience()} {
			assert.Equal(t, p == host, strings.Contains(strings.Join(strings.Fields(window.Reads()), ""), secret))
		}
	}
	join(t, link, "Cleo")
	guest.Eventually("Cleo is there", func() bool { return len(guest.Session.Table().People) == 3 })
	host.Eventually("Cleo is there", func() bool { return len(host.Session.Table().People) == 3 })
	host.Tap("Turn phones off")
	host.Sees("Everyone who is on a phone then leaves the table.")
	host.Agree()
	host.Until("No phone can join this table.")
	host.Eventually("the page is shut", func() bool { return host.Session.Phones().Link == "" })
	host.Tap("Turn phones on")
	assert.Equal(t, link, linkOf(host))
}

func TestTheHostMovesAPlayerToAnotherPhoneAndEveryWindowSaysSo(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	host.Do(func() { host.Session.Do(table.SitOut{Key: host.Session.Table().People.Owner().Key, Out: true}) })
	cleo, spare := join(t, linkOf(host), "Cleo"), join(t, linkOf(host), "Spare")
	host.Do(func() { host.Session.Do(table.Start{}) })
	host.Eventually("the match begins", host.Session.InMatch)
	host.Do(host.Big.Toggle)
	host.Do(func() { host.Visit(route.Phones{}) })
	host.Sees("so the page opens only on this computer")
	host.Tap("Cleo")
	host.Look("phones")
	host.Tap("The phone of Spare")
	host.Agree()
	const said = "The host has moved Cleo to another phone."
	host.Until(said)
	guest.Until(said)
	host.Audience().Sees(said)
	host.Eventually("the cookies change", func() bool { return spare("seen") == http.StatusOK })
	assert.Equal(t, http.StatusForbidden, cleo("seen"))
}

func TestGridsArePrintedFromThePageOrElseFromAFile(t *testing.T) {
	p := uitest.Online(t, "Ana")
	opened := func(rules game.Rules) *url.URL {
		addresses := make(chan *url.URL)
		p.Session.PrintGrids(rules, func(address *url.URL) error {
			addresses <- address
			return nil
		}, func(err error) { t.Error(err) })
		return <-addresses
	}
	address := opened(uitest.Preset("lamps"))
	assert.Equal(t, "file", address.Scheme)
	sheet, err := os.ReadFile(filepath.Join(p.Store.Dir(), filepath.Base(address.Path)))
	require.NoError(t, err)
	assert.Equal(t, 4, strings.Count(string(sheet), `class="grid"`))
	p.Host(game.Classic())
	link := linkOf(p)
	assert.Equal(t, link+"grids", opened(game.Classic()).String())
}
