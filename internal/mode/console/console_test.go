package console

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// desk is a console in a session that the test steps.
type desk struct {
	*Console
	*stepper
}

// stepper is a rider who pedals, and lets a session go on a tick at a time.
type stepper struct {
	session.Bystander
	next    func() (hw.Load, bool)
	yield   func(hw.Load) bool
	pressed hw.Presses
	load    hw.Load
}

func (s *stepper) Before(hw.Controls) session.Request {
	return session.Request{Controls: hw.Controls{Forward: 1, Pressed: s.pressed}}
}

func (s *stepper) After(_ *play.View, load hw.Load) session.Overlay {
	return session.Overlay{Ends: !s.yield(load)}
}

func newDesk(t *testing.T) desk { return newDeskWith(t, Options{DataDir: "."}) }

func newDeskWith(t *testing.T, options Options) desk {
	options.Alerts = &session.Alerts{Notice: t.Errorf}
	d := desk{New(options), new(stepper)}
	data := must(store.InMemory())
	t.Cleanup(func() { data.Close() })
	o := session.Options{
		Setup: play.Setup{Settings: config.Defaults(), Content: content.BuiltIn()}, Data: data, Rider: must(data.Rider("<b>")),
		Devices: session.Devices{Bike: session.BuiltIn()}, Modes: []session.Mode{d.Console, d.stepper}, Alerts: options.Alerts,
	}
	o.Setup.Settings.Valley.Size = 129
	var stop func()
	d.next, stop = iter.Pull(func(yield func(hw.Load) bool) {
		d.yield = yield
		must(session.Run(context.Background(), o))
	})
	t.Cleanup(stop)
	return d
}

func (d desk) run(ticks int, pressed hw.Presses) {
	d.pressed = pressed
	for range ticks {
		d.load, _ = d.next()
	}
}

// ask makes a request such as "POST /api/stop", with headers such as "Origin: x", and no network.
func (d desk) ask(a Access, request, body string, headers ...string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(request, " ")
	r, w := httptest.NewRequest(method, "http://127.0.0.1:7878"+path, strings.NewReader(body)), httptest.NewRecorder()
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if r.Header.Set(name, value); name == "Host" {
			r.Host = value
		}
	}
	a.guard(d.routes()).ServeHTTP(w, r)
	return w
}

func TestOnlyTheConsolesOwnPageAndItsTokensHoldersGetIn(t *testing.T) {
	d, open, locked := newDesk(t), Access{}, Access{Address: ":7878", Token: "0123456789abcdef", Hosts: []string{"kiosk.example"}}
	d.run(1, 0)
	const bearer = "Authorization: Bearer 0123456789abcdef"
	for _, c := range []struct {
		access  Access
		request string
		headers []string
		want    int
	}{
		{open, "GET /", []string{"Host: localhost:7878", "Sec-Fetch-Site: cross-site"}, 303},
		{open, "POST /api/resume", []string{"Origin: http://127.0.0.1:7878"}, 204},
		{open, "GET /api/resume", nil, 405},
		{open, "POST /api/resume", []string{"Origin: http://elsewhere.example"}, 403},
		{open, "POST /api/resume", []string{"Origin: http://127.0.0.1:9999"}, 403},
		{open, "POST /api/resume", []string{"Origin: null"}, 403},
		{open, "GET /api/stream", []string{"Sec-Fetch-Site: cross-site"}, 403},
		{open, "GET /api/status", []string{"Host: elsewhere.example:7878"}, 403},
		{open, "POST /api/resume", []string{"Host: localhost.elsewhere.example", "Origin: http://localhost.elsewhere.example"}, 403},
		{locked, "GET /", nil, 401},
		{locked, "POST /api/stop", nil, 401}, // these requests come from another computer
		{locked, "GET /metrics", []string{"Authorization: Bearer 0123456789abcdeX"}, 401},
		{locked, "GET /api/status?token=0123456789abcdef", nil, 401},
		{locked, "GET /?token=0123456789abcdef", nil, 303},
		{locked, "GET /api/map.png", []string{"Cookie: pedalvale_console_7878=0123456789abcdef", "Host: Kiosk.example"}, 200},
		{locked, "GET /healthz", []string{bearer, "Host: 192.0.2.7:7878"}, 200},
		{locked, "GET /healthz", []string{bearer, "Host: elsewhere.example"}, 403},
		{locked, "POST /api/resume", []string{bearer, "Origin: http://elsewhere.example"}, 403},
	} {
		if got := d.ask(c.access, c.request, "", c.headers...); got.Code != c.want {
			t.Errorf("%s with %q: %d %s", c.request, c.headers, got.Code, got.Body)
		}
	}
	for body, want := range map[string]int{
		`{"text": "fine"}`: 204, `{"text": ""}`: 400, `{"txet": "a"}`: 400, `{"text": "two\nlines"}`: 400, "[": 400, `{"text": "` + strings.Repeat("x", 5000) + `"}`: 413,
	} {
		if got := d.ask(open, "POST /api/marker", body); got.Code != want {
			t.Errorf("%.30s: %d %s", body, got.Code, got.Body)
		}
	}
}

func TestTheRiderCannotUndoAStopAndAFloodOfMarkersCannotDelayIt(t *testing.T) {
	d := newDesk(t)
	d.run(150, 0)
	for range 100 {
		d.ask(Access{}, "POST /api/marker", `{"text": "a"}`)
	}
	d.ask(Access{}, "POST /api/stop", "")
	before := d.load.Watts
	d.run(1, 0)
	after := d.load.Watts
	for range 2 {
		d.run(1, hw.Presses(0).With(hw.EaseOff))
		d.run(90, 0)
	}
	if before <= 25 || after != 25 || d.load.Watts != 25 {
		t.Errorf("%v W, then %v W, and %v W after the rider's presses", before, after, d.load.Watts)
	}
}

func TestAKiosksStopOutlastsARestart(t *testing.T) {
	options := Options{StopFile: filepath.Join(t.TempDir(), "stopped")}
	for _, request := range []string{"POST /api/stop", "POST /api/resume"} {
		newDeskWith(t, options).ask(Access{}, request, "")
		d := newDeskWith(t, options)
		if d.run(90, 0); (d.load.Watts == 25) != (request == "POST /api/stop") {
			t.Errorf("after %s and a restart: %v W", request, d.load.Watts)
		}
	}
}

func TestAStalledClientIsDroppedWhileAnotherMissesNothing(t *testing.T) {
	d := newDesk(t)
	url, stop, err := d.Serve(Access{Address: "127.0.0.1:0", Token: "0123456789abcdef"})
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	request := must(http.NewRequest("GET", url+"api/stream", nil))
	request.Header.Set("Authorization", "Bearer 0123456789abcdef")
	reader := must(http.DefaultClient.Do(request))
	defer reader.Body.Close()
	for range mostStreams {
		d.streams.join() // a client that never reads
	}
	if refused := d.ask(Access{}, "GET /api/stream", ""); refused.Code != http.StatusServiceUnavailable {
		t.Errorf("one stream too many: %d", refused.Code)
	}
	lines := bufio.NewScanner(reader.Body)
	for want := int64(6); want <= 6*(mostBehind+1); want += 6 {
		d.run(6, 0)
		var line stamp
		for line.Type != "status" && lines.Scan() {
			must(0, json.Unmarshal(lines.Bytes(), &line))
		}
		if line.Tick != want {
			t.Fatalf("got tick %d, not %d", line.Tick, want)
		}
	}
	if d.streams.join() == nil {
		t.Error("the stalled clients still hold their places")
	}
}

func TestHealthAndMetricsFollowTheGame(t *testing.T) {
	d := newDesk(t)
	d.run(300, 0)
	d.Drawn(20e6)
	metrics := string(must(io.ReadAll(d.ask(Access{}, "GET /metrics", "").Body)))
	for _, want := range []string{"pedalvale_bike_up 1", "pedalvale_rides_total 1", `pedalvale_frame_seconds_bucket{le="0.025"} 1`, "pedalvale_disk_free_bytes ", "process_open_fds"} {
		if !strings.Contains(metrics, want) || strings.Contains(metrics, "<b>") {
			t.Errorf("the metrics lack %s, or name the rider", want)
		}
	}
	d.options.Alerts.SetFault(session.Saving, errors.New("the disk is full"))
	faulty := d.ask(Access{}, "GET /healthz", "")
	d.options.Alerts.SetFault(session.Saving, nil)
	d.latest.at = d.latest.at.Add(-2 * longestQuiet)
	if stalled := d.ask(Access{}, "GET /healthz", ""); faulty.Code != 503 || !strings.Contains(faulty.Body.String(), "disk") || !strings.Contains(stalled.Body.String(), "stalled") {
		t.Errorf("%s, and then %s", faulty.Body, stalled.Body)
	}
}

func TestOnlyAKiosksConsoleServesItsVisitors(t *testing.T) {
	d, open := newDesk(t), Access{}
	d.run(1, 0)
	if code := d.ask(open, "GET /api/visitors", "").Code; code != http.StatusNotFound {
		t.Errorf("a rider's console answers %d", code)
	}
	visitors := must(d.session.Data.Rider(store.Kiosk))
	valley := must(visitors.Hold(1))
	defer valley.Release()
	must(0, valley.Found(&store.Village{State: []byte("{}"), Land: []byte("land")}))
	must(valley.Save(store.Progress{Ride: store.Ride{Started: time.Date(2026, 12, 21, 14, 30, 0, 0, time.UTC), Figures: store.Figures{Pedalling: time.Minute}}}))
	access := d.session
	access.Setup.Shared, access.Rider = true, visitors
	must(0, d.Join(access))
	for route, want := range map[string]string{
		"/api/visitors":     `"hours":[{"date":"2026-12-21","hour":14,"visitors":1,"minutes":1,"distance_km":0}]`,
		"/api/visitors.csv": "\n2026-12-21,14,1,1,0\n",
	} {
		if body := d.ask(open, "GET "+route, "").Body.String(); !strings.Contains(body, want) {
			t.Errorf("%s gives %s", route, body)
		}
		if code := d.ask(Access{Token: "0123456789abcdef"}, "GET "+route, "").Code; code != http.StatusUnauthorized {
			t.Errorf("%s answers %d with no token", route, code)
		}
	}
}
