package web

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var screenshots = flag.String("screenshots", "", "a folder for a picture of each view")

// patient is far more than anything takes on a machine that is busy with other tests.
const patient = 30 * time.Second

// browser is the one Chromium of all tests, driven over its debugging pipe.
type browser struct {
	process *exec.Cmd
	profile string
	in      *os.File

	mu      sync.Mutex
	last    int
	waiting map[int]chan reply
}

type reply struct {
	ID     int
	Result json.RawMessage
	Error  *struct{ Message string }
}

var running *browser

var chromium = sync.OnceValues(func() (*browser, error) {
	profile, err := os.MkdirTemp("", "flotilla-chromium")
	if err != nil {
		return nil, err
	}
	process := exec.Command("chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		"--remote-debugging-pipe", "--user-data-dir="+profile)
	if os.Geteuid() == 0 { // as root it does not start otherwise
		process.Args = append(process.Args, "--no-sandbox")
	}
	theirIn, in, _ := os.Pipe()
	out, theirOut, _ := os.Pipe()
	defer theirIn.Close()
	defer theirOut.Close()
	process.ExtraFiles = []*os.File{theirIn, theirOut}
	if err := process.Start(); err != nil {
		return nil, err
	}
	running = &browser{process: process, profile: profile, in: in, waiting: map[int]chan reply{}}
	go running.read(bufio.NewReader(out))
	return running, nil
})

func TestMain(m *testing.M) {
	m.Run()
	if running != nil {
		_, _ = running.call("", "Browser.close", nil)
		_ = running.process.Wait()
		os.RemoveAll(running.profile)
	}
}

func (b *browser) read(out *bufio.Reader) {
	for {
		message, err := out.ReadBytes(0)
		if err != nil {
			return
		}
		var r reply
		if json.Unmarshal(message[:len(message)-1], &r) == nil && r.ID != 0 {
			b.mu.Lock()
			b.waiting[r.ID] <- r
			delete(b.waiting, r.ID)
			b.mu.Unlock()
		}
	}
}

type object = map[string]any

func (b *browser) call(session, method string, params object) (json.RawMessage, error) {
	return b.start(session, method, params)()
}

// start sends a command, and returns a function that waits for its answer.
func (b *browser) start(session, method string, params object) func() (json.RawMessage, error) {
	answer := make(chan reply, 1)
	b.mu.Lock()
	b.last++
	b.waiting[b.last] = answer
	message, _ := json.Marshal(struct {
		ID      int    `json:"id"`
		Session string `json:"sessionId,omitempty"`
		Method  string `json:"method"`
		Params  object `json:"params,omitempty"`
	}{b.last, session, method, params})
	b.mu.Unlock()
	_, err := b.in.Write(append(message, 0))
	return func() (json.RawMessage, error) {
		if err != nil {
			return nil, err
		}
		select {
		case r := <-answer:
			if r.Error != nil {
				return nil, fmt.Errorf("%s: %s", method, r.Error.Message)
			}
			return r.Result, nil
		case <-time.After(patient):
			return nil, fmt.Errorf("%s: no answer", method)
		}
	}
}

// tab is one phone: a page with a touch screen and cookies of its own.
type tab struct {
	t       testing.TB
	browser *browser
	session string
	taps    int
}

// helpers is given to every page. It finds a control as a screen reader names it.
const helpers = `
var problems = [];
addEventListener("error", (e) => problems.push(e.message));
addEventListener("unhandledrejection", (e) => problems.push(String(e.reason)));
addEventListener("securitypolicyviolation", (e) => problems.push(e.violatedDirective));
var nameOf = (e) => e.getAttribute("aria-label") ?? e.labels?.[0]?.textContent ?? e.textContent;
var control = (name) => [...document.querySelectorAll("button, input")].find((e) =>
	nameOf(e).startsWith(name) && e.checkVisibility() && e.getAttribute("aria-disabled") !== "true");
var said = () => document.querySelector("[role=status]")?.textContent ?? "";
var middle = (e) => { e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect(); return {x: r.x + r.width / 2, y: r.y + r.height / 2}; };
var until = async (get) => { for (const end = Date.now() + 25000; Date.now() < end; await new Promise((r) => setTimeout(r, 4))) { const v = get(); if (v) return v; } throw Error("never: " + get + " in " + document.body.innerText); };
var lock = (hidden) => { Object.defineProperty(document, "hidden", {value: hidden, configurable: true}); document.dispatchEvent(new Event("visibilitychange")); };
`

func newTab(t testing.TB, language string) *tab {
	t.Helper()
	if runtime.GOOS != "linux" || raceDetector {
		t.Skip("the browser's tests run on Linux, and once")
	}
	b, err := chromium()
	require.NoError(t, err, "make test installs Chromium")
	p := &tab{t: t, browser: b}
	var made struct{ BrowserContextID, TargetID, SessionID string }
	p.send("Target.createBrowserContext", nil, &made)
	t.Cleanup(func() {
		assert.Empty(t, get[[]string](p, "problems"), "errors in the page")
		_, _ = b.call("", "Target.disposeBrowserContext", object{"browserContextId": made.BrowserContextID})
	})
	p.send("Target.createTarget", object{"url": "about:blank", "browserContextId": made.BrowserContextID}, &made)
	p.send("Target.attachToTarget", object{"targetId": made.TargetID, "flatten": true}, &made)
	p.session = made.SessionID
	p.send("Page.enable", nil, nil)
	p.send("Page.addScriptToEvaluateOnNewDocument", object{"source": helpers, "runImmediately": true}, nil)
	p.send("Emulation.setUserAgentOverride", object{"userAgent": "phone", "acceptLanguage": language}, nil)
	p.send("Emulation.setTouchEmulationEnabled", object{"enabled": true}, nil)
	p.send("Emulation.setFocusEmulationEnabled", object{"enabled": true}, nil)
	p.resize(390, 750)
	p.motion("reduce")
	return p
}

func (p *tab) send(method string, params object, result any) {
	p.t.Helper()
	answer, err := p.browser.call(p.session, method, params)
	require.NoError(p.t, err)
	if result != nil {
		require.NoError(p.t, json.Unmarshal(answer, result))
	}
}

func (p *tab) resize(width, height int) {
	scale := 1
	if *screenshots != "" {
		scale = 2
	}
	p.send("Emulation.setDeviceMetricsOverride", object{"width": width, "height": height, "deviceScaleFactor": scale, "mobile": true}, nil)
}

func (p *tab) motion(preference string) {
	p.send("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-reduced-motion", "value": preference}}}, nil)
}

// get returns the value of an expression, or of its promise.
func get[T any](p *tab, expression string) T {
	p.t.Helper()
	var answer struct {
		Result           struct{ Value json.RawMessage }
		ExceptionDetails *struct{ Exception struct{ Description string } }
	}
	p.send("Runtime.evaluate", object{"expression": expression, "awaitPromise": true, "returnByValue": true}, &answer)
	if answer.ExceptionDetails != nil {
		require.Fail(p.t, answer.ExceptionDetails.Exception.Description)
	}
	var value T
	require.NoError(p.t, json.Unmarshal(answer.Result.Value, &value), expression)
	return value
}

func (p *tab) run(statements string) {
	p.t.Helper()
	get[int](p, statements+"\n; 0")
}

func (p *tab) await(condition string) {
	p.t.Helper()
	get[bool](p, "until(() => Boolean("+condition+"))")
}

func (p *tab) awaitStatus(words string) {
	p.t.Helper()
	p.await("said().includes(" + strconv.Quote(words) + ")")
}

// open goes to an address, which may be the same again.
func (p *tab) open(address string) {
	p.t.Helper()
	p.run("window.stale = true")
	p.send("Page.navigate", object{"url": address}, nil)
	require.Eventually(p.t, func() bool {
		answer, err := p.browser.call(p.session, "Runtime.evaluate", object{"expression": `!window.stale && document.readyState === "complete"`})
		var loaded struct{ Result struct{ Value bool } }
		return err == nil && json.Unmarshal(answer, &loaded) == nil && loaded.Result.Value
	}, patient, 5*time.Millisecond)
}

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func (p *tab) where(name string) point {
	p.t.Helper()
	return get[point](p, "until(() => control("+strconv.Quote(name)+")).then(middle)")
}

func (p *tab) touch(kind string, at ...point) {
	p.t.Helper()
	p.send("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": append([]point{}, at...)}, nil)
}

// tap touches the control whose name begins so, once there is one.
func (p *tab) tap(name string) {
	p.t.Helper()
	at := p.where(name)
	p.run(`window.clicked = false; addEventListener("click", () => (clicked = true), {once: true})`)
	// The finger lifts without waiting for the page, or a busy machine would make it a long press.
	pressed := p.browser.start(p.session, "Input.dispatchTouchEvent", object{"type": "touchStart", "touchPoints": []point{at}})
	p.touch("touchEnd")
	_, err := pressed()
	require.NoError(p.t, err)
	p.await("clicked")
	p.taps++
}

func (p *tab) swipe(from, to point) {
	p.t.Helper()
	p.touch("touchStart", from)
	for _, share := range []float64{0.3, 0.6, 1} {
		p.touch("touchMove", point{from.X + share*(to.X-from.X), from.Y + share*(to.Y-from.Y)})
	}
	p.touch("touchEnd")
}

func (p *tab) press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		down := object{"type": "keyDown", "key": key, "windowsVirtualKeyCode": map[string]int{"Tab": 9, "Enter": 13}[key]}
		if key == "Enter" {
			down["text"] = "\r"
		}
		p.send("Input.dispatchKeyEvent", down, nil)
		p.send("Input.dispatchKeyEvent", object{"type": "keyUp", "key": key}, nil)
	}
}

func (p *tab) write(words string) { p.send("Input.insertText", object{"text": words}, nil) }

// join opens the link and gives a name.
func (p *tab) join(link, name string) *tab {
	p.t.Helper()
	p.open(link)
	p.await(`document.querySelector("input")`)
	p.run(`document.querySelector("input").focus()`)
	p.write(name)
	p.tap(get[string](p, `document.querySelector("button").textContent`))
	p.await(`document.querySelector(".people")`)
	return p
}

// inspect has axe-core check what the page shows, and checks that it fits the screen.
func (p *tab) inspect(name string) {
	p.t.Helper()
	axe, err := os.ReadFile("node_modules/axe-core/axe.min.js")
	require.NoError(p.t, err, "make test installs it")
	if !get[bool](p, `Boolean(window.axe)`) {
		p.run(string(axe))
	}
	assert.Empty(p.t, get[[]string](p, `axe.run({preload: false, resultTypes: ["violations"]}).then((r) => r.violations
		.filter((v) => v.impact === "serious" || v.impact === "critical").map((v) => v.id + ": " + v.nodes[0].html))`), name)
	p.expectFit(name)
}

func (p *tab) expectFit(name string) {
	p.t.Helper()
	p.run("scrollTo(0, 0)")
	assert.Empty(p.t, get[[]string](p, `[...document.querySelectorAll(".stage :is(h1, .sea, .teams, .actions button, .dock button, .fleet li)")].filter((e) => {
		const r = e.getBoundingClientRect();
		return e.checkVisibility() && (r.left < 0 || r.top < 0 || r.right > visualViewport.width + 1 || r.bottom > visualViewport.height + 1 || r.height < 8);
	}).map((e) => e.outerHTML.slice(0, 80))`), "%s: out of sight", name)
	assert.True(p.t, get[bool](p, "visualViewport.scale === 1 && document.documentElement.scrollWidth <= innerWidth"), "%s is too wide", name)
	p.photograph(name)
}

func (p *tab) photograph(name string) {
	if *screenshots != "" {
		p.await("[...document.images].every((image) => image.complete)")
		p.keep(name+".png", "Page.captureScreenshot", nil)
	}
}

// keep returns the file that a method makes, and saves it among the screenshots.
func (p *tab) keep(name, method string, params object) []byte {
	var made struct{ Data string }
	p.send(method, params, &made)
	content, err := base64.StdEncoding.DecodeString(made.Data)
	require.NoError(p.t, err)
	if *screenshots != "" {
		require.NoError(p.t, os.WriteFile(filepath.Join(*screenshots, name), content, 0o600))
	}
	return content
}
