package study_test

import (
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/play"
)

const withBaseline = `name: s
seed: 1
participants: 1
repeats: 3
stop: {pulse_bpm: 150, pulse_lost_after: 5s}
prompts: {calm: {text: Calm?, choices: [a, b], timeout: 5s}}
phases:
  - {name: sit, visits: [first, last], for: 30s, rest: true, text: Sit still.}
  - {name: ride, for: 10s, ask: [{prompt: calm, at: 1s, visits: 2}]}
  - {name: recover, visits: 1, for: 8s, rest: true, ask: [{prompt: calm, at: 1s}]}
conditions: [{name: plain, game: false, watts: 80}]
`

func TestARestNeedsNeitherThePedalsNorTheBikeAndGivesRMSSD(t *testing.T) {
	t.Parallel()
	l := newLab(t, withBaseline)
	l.silent = true
	outcome, _ := l.visit(func(second int64, s *play.View) {
		// The intervals step by 30 ms, but for one beat that the strap missed.
		interval := hw.Milliseconds(985 + 30*(second%2))
		if second == 20 {
			interval *= 1.9
		}
		l.arriving = []hw.Arrival{{Sensor: "strap", Reading: hw.Reading{Pulse: hw.Measured[hw.BPM](60)}, Beats: []hw.Milliseconds{interval}}}
		l.silent = second < 32
		l.still = second < 40
		l.press = map[int64]hw.Presses{5: l.press.With(hw.Pause), 6: l.press.With(hw.Action), 53: l.press.With(hw.Next), 54: l.press.With(hw.Action)}[second]
		card := s.Host.Card
		switch {
		case second == 10 && (card == nil || card.Text != "Sit still." || !s.Host.Bare):
			t.Errorf("a rest shows %+v", s.Host)
		case second == 38 && (card == nil || card.Title != "Pedal to begin" || s.Host.Left.Seconds() != 10):
			t.Errorf("after the rest, before the pedals: %+v", s.Host)
		case (second <= 30 || second >= 51) && l.load > 25, second == 49 && l.load != 80:
			t.Errorf("the load is %g at %d s", l.load, second)
		}
	})
	if got := l.cells("means", ",sit,", "measure", "n", "mean"); outcome != study.Complete || got != "hr_bpm 30 60 | rmssd_ms 27 30" {
		t.Errorf("%s, with %s", outcome, got)
	}
	if got := l.cells("answers", "", "phase", "value"); got != "recover 1" {
		t.Errorf("a question at rest got %q", got)
	}
	if got := l.cells("attendance", "complete", "ridden_s"); got != "10" {
		t.Errorf("%s s were ridden", got)
	}

	l.visit(idly)
	l.visit(idly)
	if got := l.cells("protocol", ",phase,", "visit", "text"); got != "1 sit | 1 ride | 1 recover | 2 ride | 3 sit | 3 ride" {
		t.Error(got)
	}
	if got := l.cells("answers", ",ride,", "visit"); got != "2" {
		t.Errorf("the ride asked in the visits %s", got)
	}
	if got := l.cells("outcomes", ",hr_bpm,", "phase", "week"); !strings.HasPrefix(got, "sit 0 | ride 1 | recover 1 | ") || !strings.Contains(got, "sit 3") {
		t.Errorf("only the rest before the first ride is a baseline, but the weeks are %s", got)
	}
}

func TestAHighPulseAtRestHoldsBackTheRideAndALostOneTheClock(t *testing.T) {
	t.Parallel()
	l := newLab(t, withBaseline)
	l.listen()
	l.pulse = 0
	outcome, _ := l.visit(func(second int64, s *play.View) {
		if pulse, changes := map[int64]hw.BPM{10: 155, 60: 120}[second]; changes {
			l.pulse = pulse
		}
		if second == 9 && s.Host.Left.Seconds() != 30 || second <= 60 && l.load > 25 || second == 59 && s.Host.Title != "ride" {
			t.Errorf("at %d s: %g W, and %+v", second, l.load, s.Host)
		}
	})
	if outcome != study.Complete {
		t.Error(outcome)
	}
}

func TestBeatsAcrossALossAreNotSuccessive(t *testing.T) {
	t.Parallel()
	l := newLab(t, withBaseline)
	l.visit(func(second int64, _ *play.View) {
		if second <= 10 || second > 15 && second <= 25 {
			l.arriving = []hw.Arrival{{Sensor: "strap", Beats: []hw.Milliseconds{hw.Milliseconds(900 + 100*(second/15))}}}
		}
	})
	if got := l.cells("means", "rmssd", "n", "mean"); got != "18 0" || strings.Count(l.cells("beats", "", "follows"), "false") != 2 {
		t.Errorf("%s, from %s", got, l.cells("beats", "", "rr_ms", "follows"))
	}
}

func TestAParticipantKeepsTheirUsualCadence(t *testing.T) {
	s := must(prepare(t, withBaseline, config.Defaults()))
	if got := s.RiderFor(config.Rider{Cadence: 65}, &s.Conditions[0]); got.Cadence != 65 {
		t.Errorf("%+v", got)
	}
}
