package console

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/netutil"

	"pedalvale/internal/play"
	"pedalvale/internal/session"
)

//go:embed page
var page embed.FS

var pageFiles, _ = fs.Sub(page, "page") // it is embedded

// Serve listens until stop is called, and returns the page's address. That has the token in it, unless the person chose the token.
func (c *Console) Serve(a Access) (url string, stop func(), err error) {
	return serve(a, c.routes(), c.options.DataDir, c.options.Alerts)
}

func serve(a Access, routes http.Handler, dataDir string, alerts *session.Alerts) (url string, stop func(), err error) {
	const mostConnections = 128
	if err := a.Check(); err != nil {
		return "", nil, err
	}
	listener, err := net.Listen("tcp", a.Address)
	if err != nil {
		return "", nil, fmt.Errorf("the console cannot start: %w; give it another address", err)
	}
	a.Address = listener.Addr().String() // with the port, if the system has chosen it
	url = "http://" + a.Address + "/"
	if a.Token == "" {
		if a.Token, err = ownToken(dataDir); err != nil {
			alerts.Notice("the console's token holds for this run, but cannot be stored: %v", err)
		}
		url += "?token=" + a.Token
	}
	server := &http.Server{
		Handler: a.guard(routes), MaxHeaderBytes: 16 << 10, ErrorLog: log.New(io.Discard, "", 0),
		ReadTimeout: 5 * time.Second, WriteTimeout: longestStall, IdleTimeout: 30 * time.Second,
	}
	go server.Serve(netutil.LimitListener(listener, mostConnections)) //nolint:errcheck // it ends only at Close
	return url, func() { server.Close() }, nil
}

func (c *Console) routes() http.Handler {
	routes := http.NewServeMux()
	for _, path := range []string{"/{$}", "/{file}"} {
		routes.Handle("GET "+path, http.FileServerFS(pageFiles))
	}
	routes.HandleFunc("GET /healthz", c.health)
	routes.Handle("GET /metrics", c.metrics.handler())
	routes.Handle("GET /api/stream", &c.streams)
	routes.HandleFunc("GET /api/status", c.onceRunning(func(w http.ResponseWriter, now moment) { reply(w, http.StatusOK, now.status) }))
	routes.HandleFunc("GET /api/village", c.unlessBlind(c.onceRunning(func(w http.ResponseWriter, now moment) { reply(w, http.StatusOK, villageOf(now.snapshot)) })))
	routes.HandleFunc("GET /api/map.png", c.unlessBlind(c.onceRunning(c.ground.serve)))
	routes.HandleFunc("GET /api/history", c.past)
	routes.HandleFunc("GET /api/visitors", c.withVisitors(serveVisitors))
	routes.HandleFunc("GET /api/visitors.csv", c.withVisitors(serveVisitorsCSV))
	routes.HandleFunc("POST /api/stop", c.stopper(true))
	routes.HandleFunc("POST /api/resume", c.stopper(false))
	routes.HandleFunc("POST /api/marker", wishing(c, c.marker))
	routes.HandleFunc("POST /api/next-phase", wishing(c, c.nextPhase))
	routes.HandleFunc("POST /api/inspect", c.unlessBlind(wishing(c, c.inspect)))
	if c.options.Desk != nil {
		c.options.Desk.addRoutes(routes)
	}
	return routes
}

func (c *Console) unlessBlind(serve http.HandlerFunc) http.HandlerFunc {
	if !c.options.Blind {
		return serve
	}
	return func(w http.ResponseWriter, _ *http.Request) {
		refuse(w, http.StatusForbidden, "this study is blind, and the village would show the condition")
	}
}

func reply(w http.ResponseWriter, code int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(value) // the client has gone
}

func refuse(w http.ResponseWriter, code int, format string, args ...any) {
	reply(w, code, map[string]string{"error": fmt.Sprintf(format, args...)})
}

func (c *Console) onceRunning(serve func(http.ResponseWriter, moment)) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if now := c.now(); now.snapshot != nil {
			serve(w, now)
		} else {
			refuse(w, http.StatusServiceUnavailable, "the game is loading")
		}
	}
}

func (c *Console) past(w http.ResponseWriter, _ *http.Request) {
	c.mu.Lock()
	past := map[string]any{"statuses": append([]status{}, c.history...), "notes": append([]json.RawMessage{}, c.notes...)}
	c.mu.Unlock()
	reply(w, http.StatusOK, past)
}

// stopper reads no body and joins no queue, so that nothing can come between the button and the bike.
func (c *Console) stopper(stop bool) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		c.stopped.Store(stop)
		// On a disk that takes nothing, the stop still holds for this run.
		if c.options.StopFile != "" && stop {
			_ = os.WriteFile(c.options.StopFile, nil, 0o600)
		} else if c.options.StopFile != "" {
			_ = os.Remove(c.options.StopFile)
		}
		w.WriteHeader(http.StatusNoContent)
	}
}

// wishing reads a body, and queues what is wished for the next tick.
func wishing[T any](c *Console, wishOf func(T) (func(), error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var wish func()
		body, err := bodyOf[T](r)
		if err == nil {
			wish, err = wishOf(body)
		}
		if err != nil {
			refuse(w, http.StatusBadRequest, "%v", err)
			return
		}
		select {
		case c.wishes <- wish:
			w.WriteHeader(http.StatusNoContent)
		default:
			refuse(w, http.StatusTooManyRequests, "the game has not yet taken the requests before this one")
		}
	}
}

func (c *Console) marker(body struct{ Text string }) (func(), error) {
	const longest = 200
	text := strings.TrimSpace(body.Text)
	if text == "" || utf8.RuneCountInString(text) > longest || strings.ContainsFunc(text, unicode.IsControl) {
		return nil, fmt.Errorf(`a marker is {"text": "..."}, with one line of 1 to %d characters`, longest)
	}
	return func() { c.session.Journal.Mark("marker", text) }, nil
}

// nextPhase takes the name of the one that is to end, if it is given, so that a second click skips no more.
func (c *Console) nextPhase(body struct{ From string }) (func(), error) {
	if c.options.NextPhase == nil {
		return nil, errors.New("only a study has phases")
	}
	return func() {
		if body.From == "" || body.From == c.now().status.Phase {
			c.options.NextPhase()
		}
	}, nil
}

func (c *Console) inspect(body struct {
	ID   int
	Goat bool
},
) (func(), error) {
	return func() { c.watch = play.Watch{ID: body.ID, Goat: body.Goat, Unseen: true} }, nil
}
