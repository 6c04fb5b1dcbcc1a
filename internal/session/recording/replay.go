package recording

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/internal/content/words"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/session/together"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Replay plays a recording's frames into a game. It has no bike to drive.
type Replay struct {
	*Recording
	Words   *words.Book
	Workers int
	// Show may be nil. It is called after each tick, and may end the replay with an error.
	Show func(*play.Seat) error
}

// Run fails at the first tick whose state is not the recorded one.
func (p Replay) Run() (outcome session.Outcome, err error) {
	run := player{Replay: p}
	defer func() {
		if fault := recover(); fault != nil { // a file can be edited into what no ride could give
			err = p.unplayable(run.tick, fmt.Errorf("%v", fault))
		}
	}()
	err = eachTick(p.Recording, run.open, run.step)
	if run.seat == nil {
		return outcome, err
	}
	outcome = session.Outcome{Last: run.seat.View(), Hash: run.seat.Game().Hash()}
	if run.figures != nil {
		outcome.Last.Ride = *run.figures
	}
	if p.End == nil {
		return outcome, err
	}
	outcome.RideID, outcome.Rider, outcome.Bike = p.Summary.RideID, p.Summary.Rider, p.Summary.Bike
	outcome.Together = p.Summary.Together
	recallBests(outcome.Last.Ride.Passes, p.Summary.Passes)
	if err == nil && outcome.Hash != p.Summary.Hash {
		err = p.refuse("the replay differs at its last tick, %d, where the whole state is compared", run.tick)
	}
	return outcome, err
}

// recallBests puts back the times that the rider had to beat, which came from the store and are in no frame.
func recallBests(replayed []play.Pass, recorded []session.TimedPass) {
	for i := range min(len(replayed), len(recorded)) {
		ticks := math.Round(recorded[i].BestBefore * gametime.TicksPerSecond)
		replayed[i].Best = gametime.At(int64(ticks))
	}
}

type player struct {
	Replay
	seat *play.Seat
	// group is nil unless the rider hosted.
	group *together.Replay
	setup play.Setup
	tick  int64
	frame play.Frame
	// figures are the ride's as it closed.
	figures *play.Ride
}

func (p *player) open(text []byte) error {
	var first firstLine
	err := json.Unmarshal(text, &first)
	p.setup = play.Setup{
		Settings: config.Defaults(), Workers: p.Workers, Menu: first.Menu, OtherValleys: first.OtherValleys, Pages: first.Pages, HouseCeiling: first.HouseCeiling,
		Together: first.Together,
	}
	if err == nil {
		_, err = yamlfile.Decode("its settings", []byte(first.Settings), &p.setup.Settings)
	}
	if err == nil {
		p.setup.Content, err = content.Unpack(first.Content, p.Words)
	}
	var g *sim.Game
	if err == nil {
		g, _, err = first.Open(p.setup.Sim()) // its misfits were told when it was ridden
	}
	if err != nil {
		return p.unplayable(0, err)
	}
	if first.Together {
		p.group = together.NewReplay(p.setup, g)
		p.seat = p.group.Seat.Seat
		return nil
	}
	p.seat = play.NewSeat(p.setup, g, g.Owner())
	return nil
}

func (p *player) step(tick int64, l *line) error {
	p.tick = tick
	if err := cmp.Or(l.check(), p.take(l)); err != nil {
		return p.unplayable(tick, err)
	}
	if l.Closing {
		p.figures = &p.seat.View().Ride
	}
	if p.group == nil {
		p.seat.Step(p.frame)
	} else if err := p.group.Step(p.frame, l.Group); err != nil {
		return p.unplayable(tick, err)
	}
	if p.seat.Game().Check() != l.Check {
		return p.refuse("the replay first differs at tick %d (%v)", tick, gametime.At(tick).Round(time.Millisecond))
	}
	if p.Show == nil {
		return nil
	}
	return p.Show(p.seat)
}

// take brings the frame up to date.
func (p *player) take(l *line) error {
	if h := l.Hands; h != nil {
		p.frame.Controls = hw.Controls{Steer: h.Steer, Pitch: h.Pitch, Forward: h.Forward, Brake: h.Brake, Lost: h.Lost, Stalled: h.Stalled}
	}
	p.frame.Controls.Pressed = 0
	for _, control := range l.Pressed {
		p.frame.Controls.Pressed = p.frame.Controls.Pressed.With(control)
	}
	if l.Bike != nil {
		p.frame.Bike, p.frame.Practice = l.Bike.status(), l.Bike.Practice
	}
	if l.Constraints != nil {
		p.frame.Constraints = *l.Constraints
	}
	p.frame.Changes = l.Orders
	if l.Rules == nil {
		return nil
	}
	changed, err := p.setup.WithRulesOf(*l.Rules)
	p.frame.Changes.Rules = &changed
	return err
}

func (r *Recording) unplayable(tick int64, cause error) error {
	first, _, _ := strings.Cut(cause.Error(), "\n")
	return r.refuse("cannot be played at tick %d: %s", tick, first)
}

// refuse adds the likely cause, if the recording is of other game logic.
func (r *Recording) refuse(format string, args ...any) error {
	cause := fmt.Sprintf(format, args...)
	if r.Logic != sim.Logic {
		cause += fmt.Sprintf("; it was made by game logic %d and this is %d: play it with build %.60q, or print its account with --readings", r.Logic, sim.Logic, r.Build)
	}
	return yamlfile.Pos{File: r.Path}.Errorf("%s", cause)
}
