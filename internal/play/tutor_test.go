package play_test

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/playtest"
)

func TestALessonWaitsWhileTheForestsPromptIsUp(t *testing.T) {
	p := playtest.New(t, playtest.WithStory(`lessons: [{id: a, when: standing, text: Read me, for: 3s}]`))
	p.Jump(p.Grove())
	p.Run(10)
	if p.View().Lesson.Text != "" || !strings.HasPrefix(p.View().Prompt.Text, "Send") {
		t.Errorf("%+v shows with %+v", p.View().Lesson, p.View().Prompt)
	}
	p.Jump(p.Green().At(0, -30))
	p.Until("the lesson", 3, func(s *play.View) bool { return s.Lesson.Text == "Read me" })
}

func TestTheFirstRideTeachesItselfOnce(t *testing.T) {
	p := playtest.New(t, playtest.WithBuiltInStory)
	var shown []hw.Control
	watch := func(s *play.View) bool {
		if len(s.Lesson.Press) > 0 {
			shown = slices.Compact(append(shown, s.Lesson.Press[0]))
		}
		return s.Prompt.Target == sim.ForestNode
	}
	p.Run(3)
	watch(p.View())
	p.TurnPedals(60)
	p.Until("the grove", 60, watch)
	p.Press(hw.Action)
	p.Held.Brake = 1
	p.Me().At = p.Green().Centre
	p.Me().Energy = 100
	p.Run(2.1) // the forest's prompt holds for a moment
	p.Until("the lessons of the road", 25, func(s *play.View) bool { return !watch(s) && slices.Contains(shown, hw.GearDown) })
	p.Held.Brake = 0 // it would move the cursor
	p.Press(hw.Build)
	for _, next := range []hw.Control{hw.Action, hw.Map, hw.Build} {
		p.Until("the next lesson", 25, func(s *play.View) bool {
			return watch(s) || slices.Contains(s.Lesson.Press, next) && s.Prompt.Target != sim.ForestNode
		})
		p.Run(3)
		watch(p.View())
		p.Press(next)
	}
	if want := []hw.Control{hw.Forward, hw.Left, hw.EaseOff, hw.GearDown, hw.Action, hw.Map, hw.Build}; !slices.Equal(shown, want) {
		t.Errorf("shown %v, want %v", shown, want)
	}
	next := p.Reopened()
	next.Run(3)
	if next.View().Lesson.Text != "" {
		t.Errorf("shown again: %+v", next.View().Lesson)
	}
}

func TestALessonWaitsForARideOnWhichItsControlIsNeeded(t *testing.T) {
	p := playtest.New(t, playtest.WithStory(`lessons: [{id: a, when: standing, text: Steer, press: [left], for: 3s}]`))
	p.Constraints.Assist = sim.HandsFree
	p.Run(5)
	if lesson := p.View().Lesson; lesson.Text != "" {
		t.Errorf("hands free, it shows %+v", lesson)
	}
	p.Reopened().Until("the lesson", 2, func(s *play.View) bool { return s.Lesson.Text == "Steer" })
}
