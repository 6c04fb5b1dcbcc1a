package main

import (
	"context"
	"flag"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pedalvale/internal/testkit/programtest"
)

var consolePictures = flag.String("console-pictures", "", "a folder for screenshots of the console")

func freeAddress(t *testing.T) string {
	t.Helper()
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	return listener.Addr().String()
}

type step = chromedp.Action[chromedp.Void]

type browser struct {
	t   *testing.T
	ctx context.Context
}

// openBrowser starts Chromium, which can look up no name. Any request to another host fails the test, as does an error in a script.
func openBrowser(t *testing.T, allowed string) browser {
	if _, err := exec.LookPath("chromium"); err != nil {
		t.Skip("Chromium is not installed; `make deps` installs it")
	}
	ctx, stop := context.WithTimeout(context.Background(), 4*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.NoSandbox, chromedp.DisableGPU, chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	requests, faults := chromedp.Events(ctx, network.RequestWillBeSent), chromedp.Events(ctx, runtime.ExceptionThrown)
	var watching sync.WaitGroup
	t.Cleanup(func() { stop(); watching.Wait() })
	watching.Go(func() {
		for e, err := range requests {
			if err == nil && !strings.HasPrefix(e.Request.URL, allowed) && !strings.HasPrefix(e.Request.URL, "data:") {
				t.Errorf("the page asked for %s", e.Request.URL)
			}
		}
	})
	watching.Go(func() {
		for e, err := range faults {
			if err == nil {
				t.Errorf("the page's script failed: %+v", e.ExceptionDetails.Exception)
			}
		}
	})
	return browser{t, ctx}
}

func (b browser) do(steps ...step) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func click(id string) step { return chromedp.Click(chromedp.CSS("#" + id)) }

func typeInto(id, keys string) step { return chromedp.SendKeys(chromedp.CSS("#"+id), keys) }

// shows waits for an element to hold some text.
func shows(id, text string) step {
	return chromedp.Func(func(ctx context.Context, tab *chromedp.Target) error {
		for last := ""; !strings.Contains(last, text); time.Sleep(20 * time.Millisecond) {
			has, err := chromedp.TextContent(chromedp.CSS("#"+id))(ctx, tab)
			if err != nil {
				return fmt.Errorf("%s never showed %q, but %q: %w", id, text, last, err)
			}
			last = has
		}
		return nil
	})
}

func TestTheConsoleRunsAVisitFromABrowserAndItsStopReachesTheBike(t *testing.T) {
	t.Parallel()
	const token, marker = "a-token-of-some-length", `=<img src=x onerror=alert(1)>`
	p, bike, address := programtest.New(t, programtest.NoCgo), newQuickBike(t), freeAddress(t)
	p.Env = append(p.Env, "PEDALVALE_CONSOLE_TOKEN="+token)
	bike.SetPulse(112)
	writeUnder(t, p.Home, "study.yaml", strings.ReplaceAll(shortStudy, "10s", "10m"))
	r := startPlaying(t, p, "study", "run", "--participant=P1", "--level=100", "--headless", "--autopilot", "--console", address, "--bike", bike.file, "--port", bike.link)
	r.await("the load", func(s second) bool { return s.Target == 50 })
	b := openBrowser(t, "http://"+address+"/")
	do := b.do
	do(chromedp.EmulateViewport(1440, 900), chromedp.Navigate("http://"+address+"/?token="+token),
		shows("rider", "P1"), shows("cadence", "80"), shows("pulse", "112"), shows("power", "50"), shows("phase", "first"), shows("stock", "villagers"),
		typeInto("marker-text", marker+kb.Enter), shows("notes", marker),
		shows("who", "("), typeInto("who", kb.ArrowDown), shows("verdicts", "fired"),
		click("next-phase"), shows("phase", "second"))
	r.await("the hills' load", func(s second) bool { return s.Target > 25 })
	b.photograph("desktop")

	// The bike's own record gives the time, as this process may be slow to look.
	must(chromedp.Run(b.ctx, chromedp.Evaluate[int](`addEventListener("pointerdown", () => window.pressed = Date.now(), true), 0`)))
	do(click("stop"))
	pressed := must(chromedp.Run(b.ctx, chromedp.Evaluate[int64]("window.pressed")))
	awaitBike(t, "the load dropped", bike.atMinimum)
	loads := bike.Loads()
	for len(loads) > 1 && loads[len(loads)-2].Watts == 25 {
		loads = loads[:len(loads)-1]
	}
	took := loads[len(loads)-1].At.Sub(time.UnixMilli(pressed))
	if t.Logf("the stop reached the bike after %v", took); took > time.Second {
		t.Fail()
	}
	do(shows("alert", "Stopped"), chromedp.EmulateViewport(820, 1180))
	b.photograph("tablet")
	b.expectFit("console")
	do(click("resume"))
	r.await("the load again", func(s second) bool { return s.Target > 25 })
	do(click("next-phase"))
	r.wait()
	do(shows("alert", "does not answer"))

	p.Succeed("study", "export", "--out=out")
	var happened []string
	for _, row := range readTable(t, filepath.Join(p.Home, "out/protocol.csv")) {
		happened = append(happened, strings.TrimSpace(row["event"]+" "+row["text"]))
	}
	if all := strings.Join(happened, ", "); !strings.Contains(all, "marker '"+marker+", phase_skipped first, phase second, console_stop") {
		t.Error(all)
	}
}

func (b browser) photograph(name string) {
	if *consolePictures != "" {
		b.do(chromedp.Sleep(20 * time.Second)) // for the charts to have something in them
		must(0, os.WriteFile(filepath.Join(*consolePictures, name+".png"), must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot())), 0o600))
	}
}

func TestAConsoleThatOthersCouldReachNeedsAToken(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	for _, address := range []string{"--console=0.0.0.0:0", "--console=:0", "--set=console.address=0.0.0.0:0"} {
		p.Refuse(1, "needs a token", append(oneSecond, address)...)
	}
	p.Refuse(1, "at least 16", append(oneSecond, "--console", "0", "--set=console.token_file="+programtest.WriteFile(t, "token", "short\n"))...)
	if r := p.Run(append(oneSecond, "--console", "0")...); r.Code != 0 || !strings.Contains(r.Stderr, "the console is at http://127.0.0.1:") {
		t.Errorf("%+v", r)
	}
}

func TestAKiosksConsoleShowsItsVisitorsInABrowser(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	const token = "a-token-of-some-length"
	p, address := programtest.New(t, programtest.NoCgo), freeAddress(t)
	p.Env = append(p.Env, "PEDALVALE_CONSOLE_TOKEN="+token)
	p.Succeed("kiosk", "--bike=sim", "--autopilot", "--headless", "--for=9m", tinyValley)
	r := startPlaying(t, p, "kiosk", "--bike=sim", "--headless", "--console", address)
	r.poll("the console", func() bool {
		connection, err := net.Dial("tcp", address)
		return err == nil && connection.Close() == nil
	})
	b := openBrowser(t, "http://"+address+"/")
	b.do(chromedp.EmulateViewport(1440, 1400), chromedp.Navigate("http://"+address+"/?token="+token), shows("visitors", "14 days"+"2"+"5 min"))
	b.photograph("kiosk")
	_ = r.cmd.Process.Signal(os.Interrupt)
	r.wait()
}
