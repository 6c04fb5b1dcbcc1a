// Package console serves the page, the stream and the health checks for whoever runs a study or a kiosk.
// Nothing that a client does can hold up the game, which only ever hands over values and picks up wishes.
package console

import (
	"encoding/json"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/session/recording"
	"pedalvale/internal/sim/gametime"
)

// Console is a [session.Mode], which should be the last of a session's.
type Console struct {
	// session, watch and holdsLoad belong to the game's goroutine.
	session   session.Access
	watch     play.Watch
	holdsLoad bool

	options Options
	streams streams
	metrics *metrics

	// visitors is a kiosk's one rider, or nil.
	visitors atomic.Pointer[store.Rider]

	stopped atomic.Bool
	// wishes are done on the game's goroutine.
	wishes chan func()

	mu     sync.Mutex
	latest moment
	// history has a status for each of the last seconds, and notes the last lines that were not statuses.
	history []status
	notes   []json.RawMessage

	lastEvent int64
	ground    groundPicture
}

// Options say what a console can do. Any but Alerts may be left out.
type Options struct {
	Alerts *session.Alerts
	// NextPhase is a study's. It is called on the game's goroutine.
	NextPhase func()
	// Desk is a study's too. Blind leaves out whatever would show the condition, but for the readings and the load.
	Desk  *Desk
	Blind bool
	// DataDir is the folder whose disk is watched.
	DataDir string
	// StopFile exists while the stop is in force, so that it outlasts a kiosk's restart.
	StopFile string
}

// moment is the last tick.
type moment struct {
	snapshot *play.View
	status   status
	at       time.Time
}

// How much is kept for a page that opens late.
const keptSeconds, keptNotes = 600, 100

// New returns a console that has yet to serve.
func New(o Options) *Console {
	const mostWishes = 32
	c := &Console{options: o, wishes: make(chan func(), mostWishes), latest: moment{at: time.Now()}}
	c.metrics = newMetrics(c)
	_, absent := os.Stat(o.StopFile)
	c.stopped.Store(absent == nil)
	return c
}

// Join is called again for each of a kiosk's rides and tours.
func (c *Console) Join(access session.Access) error {
	c.session = access
	if access.Setup.Shared {
		c.visitors.Store(access.Rider)
	}
	access.Journal.Overhear(c.overhear)
	return nil
}

// Before holds the load off while the console says stop, and does what has been asked.
func (c *Console) Before(controls hw.Controls) session.Request {
	stopped := c.stopped.Load()
	switch {
	case stopped && !c.holdsLoad:
		c.session.Journal.Mark("console_stop", "")
	case !stopped && c.holdsLoad:
		c.session.Journal.Mark("console_resume", "")
	}
	c.holdsLoad = stopped
	for len(c.wishes) > 0 {
		(<-c.wishes)()
	}
	asked := session.Request{Controls: controls, Watch: c.watch}
	if stopped {
		asked.Constraints.Held = play.Because(c.session.Setup.Words.Say("eased.console"))
	}
	return asked
}

// After keeps the tick for whoever asks, and streams its events and five statuses a second.
func (c *Console) After(s *play.View, load hw.Load) session.Overlay {
	now := c.statusOf(s, load)
	c.mu.Lock()
	before := c.latest.status
	c.latest = moment{s, now, time.Now()}
	if s.Tick == 1 {
		c.history, c.lastEvent = nil, 0
	}
	if s.Tick%gametime.TicksPerSecond == 0 {
		c.history = append(c.history[max(0, len(c.history)+1-keptSeconds):], now)
	}
	c.mu.Unlock()

	c.metrics.count(before, now)
	if s.Tick%(gametime.TicksPerSecond/5) == 0 || now.Stopped != before.Stopped {
		c.streams.send(now)
	}
	for _, e := range s.Events {
		if e.Number > c.lastEvent && !c.options.Blind {
			c.lastEvent = e.Number
			c.streams.send(struct {
				stamp
				recording.Event
			}{stamp{"event", now.Time, s.Tick}, recording.EventOf(e)})
		}
	}
	return session.Overlay{}
}

// overhear passes on markers, phases and answers. A study's other streams say what the statuses do.
func (c *Console) overhear(n store.Note) {
	if n.Stream != session.Happenings && n.Stream != session.Answers {
		return
	}
	var happened session.Happening
	if c.options.Blind && json.Unmarshal(n.Data, &happened) == nil && happened.IsByRule() {
		return
	}
	head, _ := json.Marshal(stamp{n.Stream, n.Time, n.Tick}) // plain values cannot fail
	line := slices.Concat[json.RawMessage](head[:len(head)-1], []byte(","), n.Data[1:])
	c.mu.Lock()
	c.notes = append(c.notes[max(0, len(c.notes)+1-keptNotes):], line)
	c.mu.Unlock()
	c.streams.send(line)
}

func (c *Console) now() moment {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.latest
}
