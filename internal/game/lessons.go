package game

import (
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/story"
)

// lesson is the one that is showing, or zero.
type lesson struct {
	told  *story.Lesson
	since int64
}

// readable is the least time, in ticks, for which a lesson shows.
const readable = 2 * TicksPerSecond

// teach shows each lesson once, one at a time, the earlier first.
func (g *Game) teach(c hw.Controls) {
	if l := g.lesson; l.told != nil {
		if g.promptHidesLesson() {
			g.lesson.since++
		}
		shown := g.tick - g.lesson.since
		switch passed := !g.isMomentFor(l.told); {
		case shown < readable && !passed:
			return
		case shown >= readable && !passed && TimeAt(shown) < l.told.For && !slices.ContainsFunc(l.told.Press, c.Pressed.Has):
			return
		}
		g.Learned, g.lesson = append(g.Learned, l.told.ID), lesson{}
	}
	lessons := g.setup.Story.Lessons
	for i := 0; i < len(lessons) && g.village.every(goalsPerSecond); i++ {
		if g.isMomentFor(&lessons[i]) && !slices.Contains(g.Learned, lessons[i].ID) {
			g.lesson = lesson{&lessons[i], g.tick}
			return
		}
	}
}

// promptHidesLesson keeps a new rider to one thing at a time. The lesson's time waits.
func (g *Game) promptHidesLesson() bool {
	return g.state == Action && g.triggers.prompt.target <= Deposit
}

func (g *Game) isMomentFor(l *story.Lesson) bool {
	const rolling, hill = 2.0, 0.03
	r := &g.riders[0]
	if building := g.state == InsertBuilding; building || l.When == "building" {
		return building && l.When == "building"
	}
	switch l.When {
	case "standing":
		return r.Speed < rolling
	case "hill":
		return r.Felt > hill || g.lesson.told == l
	case "can_build":
		return g.goal.Kind == PlaceBuilding && r.At.Within(GhostReach, g.goal.At)
	case "built":
		return len(g.changes) > 0
	case "request":
		return g.goal.Kind == HearRequest
	case "night":
		return g.village.folk.scene.Night
	}
	return r.Speed >= rolling || g.lesson.told == l
}
