package play

import (
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/content/story"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Lesson is a line for a new rider, with the buttons that it speaks of. Its Text is empty if there is none.
type Lesson struct {
	Text  string
	Press []hw.Control
}

// tutor shows each of the story's lessons once, one at a time, the earlier first.
type tutor struct {
	*seatContext
	// showing is nil between lessons. It has shown since that tick.
	showing *story.Lesson
	since   int64
}

// teach is for each tick that is played.
func (t *tutor) teach(pressed hw.Presses) {
	const looksPerSecond = 2
	var finished *story.Lesson
	if t.showing != nil {
		if t.isHidden() {
			t.since++
		}
		if !t.isOver(pressed) {
			return
		}
		finished = t.showing
		t.showing = nil
		t.order(sim.Learn{Lesson: finished.ID})
	}
	if !t.game.Village().Every(looksPerSecond) {
		return
	}
	lessons := t.setup.Story.Lessons
	for i := range lessons {
		if l := &lessons[i]; l != finished && t.isMomentFor(l) && !slices.Contains(t.player.Learned, l.ID) {
			t.showing = l
			t.since = t.game.Tick()
			return
		}
	}
}

func (t *tutor) isOver(pressed hw.Presses) bool {
	const readable = 2 * gametime.TicksPerSecond
	shown := t.game.Tick() - t.since
	if !t.isMomentFor(t.showing) {
		return true
	}
	return shown >= readable && (gametime.At(shown) >= t.showing.For || slices.ContainsFunc(t.showing.Press, pressed.Has))
}

// isHidden keeps a new rider to one thing at a time, while a prompt matters more. The lesson's time waits.
func (t *tutor) isHidden() bool { return t.player.HasAPressingPrompt() }

func (t *tutor) shown() Lesson {
	if t.showing == nil || t.isHidden() {
		return Lesson{}
	}
	return Lesson{t.showing.Text, t.showing.Press}
}

func (t *tutor) isMomentFor(l *story.Lesson) bool {
	const rolling, hill = 2.0, 0.03
	p := t.player
	if planning := p.Stance == sim.Planning; planning || l.When == "building" {
		return planning && l.When == "building"
	}
	if slices.ContainsFunc(l.Press, t.isDoneForThem) {
		return false
	}
	switch l.When {
	case "standing":
		return p.Speed < rolling
	case "hill":
		return p.Felt > hill || t.showing == l
	case "can_build":
		return p.Goal.Aim == sim.ToBuild && p.At.Within(CursorReach, p.Goal.At) || len(p.Choice.Plans) > 0
	case "built":
		return len(p.Changes) > 0
	case "request":
		return p.Goal.Aim == sim.ToHearRequest
	case "night":
		return t.game.Village().IsNight()
	}
	return p.Speed >= rolling || t.showing == l
}

// isDoneForThem keeps a lesson for a ride on which the rider needs its control.
func (t *tutor) isDoneForThem(c hw.Control) bool {
	switch c {
	case hw.Left, hw.Right, hw.Action, hw.Build:
		return t.player.Assist == sim.HandsFree
	case hw.GearUp, hw.GearDown:
		return t.player.Coach.TakesGears()
	}
	return false
}
