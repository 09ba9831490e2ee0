//go:build linux

package networks

import (
	"slices"
	"syscall"
	"testing"
	"time"
)

// tries are spread over a second, so as to meet every phase of both sides' timers.
const tries = 10

// waits collects how long one thing took. A program's start is counted in.
type waits []time.Duration

func (w *waits) measure(step func()) {
	began := time.Now()
	step()
	*w = append(*w, time.Since(began))
}

func (w waits) report(b *testing.B, name string) {
	b.Helper()
	slices.Sort(w)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(w[len(w)/2].Milliseconds()), name+"-median-ms")
	b.ReportMetric(float64(w[len(w)-1].Milliseconds()), name+"-worst-ms")
}

func pause(try int) { time.Sleep(time.Duration(try) * time.Second / tries) }

// comeAndGo opens and ends tables under the eyes of a browser that keeps running.
func comeAndGo(b *testing.B, hosting machine, browser *program, seen, dropped string, end syscall.Signal) {
	b.Helper()
	time.Sleep(2 * time.Second) // the kernel takes a second to call a new cable live
	var come, gone waits
	for try := range tries {
		var host *program
		pause(try)
		come.measure(func() {
			host = hosting.play("host", "")
			browser.await(seen)
		})
		time.Sleep(time.Second)
		pause(try)
		gone.measure(func() {
			host.signal(end)
			browser.await(dropped)
		})
	}
	come.report(b, "seen")
	gone.report(b, "dropped")
}

func BenchmarkDiscoveryByAListThatIsOpen(b *testing.B) {
	for _, c := range []struct {
		name, guest string
		end         syscall.Signal
	}{{"firewall", ufwDefaults, syscall.SIGINT}, {"firewall-killed", ufwDefaults, syscall.SIGKILL}, {"open-killed", "", syscall.SIGKILL}} {
		b.Run(c.name, func(b *testing.B) {
			hosting, guest := newPair(b)
			guest.shell(c.guest)
			comeAndGo(b, hosting, guest.play("search", ""), zoeAt("10.77.0.1"), `tables: `, c.end)
		})
	}
}

func BenchmarkDiscoveryByAvahi(b *testing.B) {
	hosting, guest := newPair(b)
	guest.startAvahi()
	browser := guest.browseWithAvahi()
	time.Sleep(17 * time.Second) // by now it asks seldom
	comeAndGo(b, hosting, browser, avahiResolves, avahiDrops, syscall.SIGINT)
}

func BenchmarkDiscoveryByAListJustOpenedBehindAFirewall(b *testing.B) {
	hosting, guest := newPair(b)
	guest.shell(ufwDefaults)
	hosting.play("host", "")
	time.Sleep(4 * time.Second) // its announcements are over
	var listed waits
	for try := range tries {
		var list *program
		listed.measure(func() {
			list = guest.play("search", "")
			list.await(zoeAt("10.77.0.1"))
		})
		list.signal(syscall.SIGKILL)
		pause(try) // the host has just multicast, so these are its worst moments
	}
	listed.report(b, "seen")
}

func BenchmarkDiscoveryFlood(b *testing.B) {
	hosting, guest := newPair(b)
	hosting.play("host", "").await(`unheard at 10.77.0.1`)
	multicast, unicast, lasted := floodOnce(guest)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(lasted.Seconds(), "seconds")
	b.ReportMetric(float64(multicast), "multicasts")
	b.ReportMetric(float64(unicast), "unicasts")
}
