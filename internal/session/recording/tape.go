package recording

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

	"go.yaml.in/yaml/v4"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Tape is a [session.Tape]. It writes once a second, in the background.
type Tape struct {
	ctx     context.Context
	to      *session.LineWriter
	pending []byte
	err     error

	ticks, lastEvent int64
	closing          bool
	group            []byte
	hands            hands
	bike             hw.Status
	practice         bool
	terms            play.Constraints
	load             hw.Load
}

// Begin starts a recording of a game that has just been opened from a village. It closes the
// file at the end. Patient is for a ride with no clock, which can wait for the disk.
func Begin(ctx context.Context, file io.WriteCloser, setup play.Setup, village *store.Village, build string, patient bool) *Tape {
	s := &setup.Settings
	settings, err := yaml.Marshal(keptSettings{s.Rider, config.GameOf(s)})
	t := &Tape{ctx: ctx, err: err, to: session.StartLineWriter("the recording", packer{gzip.NewWriter(file), file}, patient)}
	t.add(firstLine{
		Header: Header{format, sim.Logic, build, time.Now()}, Settings: string(settings), HouseCeiling: setup.HouseCeiling,
		Menu: setup.Menu, OtherValleys: setup.OtherValleys, Pages: setup.Pages, Together: setup.Together, Content: setup.Bundle, Village: *village,
	})
	t.flush()
	return t
}

// packer flushes each write, so that a recording that is cut off can be read up to there.
type packer struct {
	*gzip.Writer
	file io.Closer
}

func (p packer) Write(data []byte) (int, error) {
	n, err := p.Writer.Write(data)
	return n, errors.Join(err, p.Flush())
}

func (p packer) Close() error { return errors.Join(p.Writer.Close(), p.file.Close()) }

// Note takes a tick.
func (t *Tape) Note(f play.Frame, g *sim.Game, s *play.View, told hw.Load) {
	c, status := f.Controls, f.Bike
	l := line{Check: g.Check(), Orders: f.Changes, Closing: t.closing, Group: t.group}
	if held := (hands{c.Steer, c.Pitch, c.Forward, c.Brake, c.Lost, c.Stalled}); held != t.hands {
		t.hands, l.Hands = held, &held
	}
	for control := hw.Forward; c.Pressed>>control != 0; control++ {
		if c.Pressed.Has(control) {
			l.Pressed = append(l.Pressed, control)
		}
	}
	if status != t.bike || f.Practice != t.practice || t.ticks == 0 {
		t.bike, t.practice, l.Bike = status, f.Practice, bikeOf(status, f.Practice)
	}
	if f.Constraints != t.terms {
		t.terms, l.Constraints = f.Constraints, &f.Constraints
	}
	if f.Changes.Rules != nil {
		l.Rules, l.Orders.Rules = &f.Changes.Rules.Bundle, nil
	}
	if told != t.load {
		t.load, l.Load = told, &load{told.Watts, told.Level}
	}
	for _, e := range s.Events {
		if e.Number > t.lastEvent {
			t.lastEvent, l.Events = e.Number, append(l.Events, EventOf(e))
		}
	}
	t.ticks++
	if t.ticks%gametime.TicksPerSecond == 0 {
		l.Scene = sceneOf(s)
		defer t.flush()
	}
	t.add(l)
}

// Share takes a group's part in the next tick.
func (t *Tape) Share(step []byte) { t.group = step }

// Closing marks the next tick.
func (t *Tape) Closing() { t.closing = true }

// Finish ends the file, and waits for it.
func (t *Tape) Finish(summary session.Summary) error {
	written, err := json.Marshal(summary)
	t.add(account{End: &End{t.ticks, written}})
	t.flush()
	return errors.Join(err, t.err, t.to.Finish(t.ctx))
}

func (t *Tape) add(value any) {
	if t.err == nil {
		var text []byte
		text, t.err = json.Marshal(value)
		t.pending = append(append(t.pending, text...), '\n')
	}
}

func (t *Tape) flush() {
	t.to.Write(t.ctx, t.pending)
	t.pending = nil
}
