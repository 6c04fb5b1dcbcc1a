package game

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/trail"
)

// explored is a play in which every place is known, and the village has its woodcutters.
func explored(t *testing.T, changes ...func(*Setup)) *play {
	p := newPlay(t, changes...)
	p.send(2)
	for _, s := range p.spots {
		p.Found = append(p.Found, s.At)
	}
	p.markSpots()
	p.goal = Goal{}
	p.run(1)
	return p
}

func TestOutingsSowEveryLandmarkAndTheFlowersAreKept(t *testing.T) {
	p := explored(t)
	bare := func(s Spot) bool { return s.Landmark != "" && s.Drifts == 0 }
	for trips := 0; slices.ContainsFunc(p.spots, bare); trips++ {
		goal := p.Snapshot().Goal
		if trips > 4*len(p.spots) || goal.Text != "Sow wildflowers at "+p.spotAt(goal.At).Name || goal.Price != 45 {
			t.Fatalf("trip %d: %+v", trips, goal)
		}
		before := p.spotAt(goal.At).Drifts
		if p.jump(goal.At); p.spotAt(goal.At).Drifts != before+1 {
			t.Fatalf("trip %d sowed nothing", trips)
		}
		p.expectSaid("wildflowers")
	}
	last := p.riders[0].At
	drifts := p.spotAt(last).Drifts
	p.jump(p.green().Centre)
	if p.jump(last); p.reopened().spotAt(last).Drifts != drifts {
		t.Errorf("coming straight back made %d drifts of %d", p.spotAt(last).Drifts, drifts)
	}
}

func TestALongerSavingGetsALongerOuting(t *testing.T) {
	p := explored(t)
	p.riders[0].Usual = 6
	short, long := p.chooseOuting(p.kind("cabin")), p.chooseOuting(p.kind("hall"))
	if p.green().Centre.Dist(long) < 2*p.green().Centre.Dist(short) {
		t.Errorf("%.0f m for a cabin, and %.0f m for a hall", p.green().Centre.Dist(short), p.green().Centre.Dist(long))
	}
}

func TestACurioIsEarnedByPedallingFoundOnceAndKept(t *testing.T) {
	p := explored(t, withStory(`{curio_every: 5, curios: [{id: a, name: Agate, at: falls, note: It shines.}, {id: b, name: Bead, at: ruin, look: shell}]}`))
	if p.run(10); len(p.Snapshot().Pickups) > 0 {
		t.Fatal("a curio came with no pedalling")
	}
	p.turnPedals(80)
	p.held.Brake = 1
	lying := p.until("a curio", 7, func(s *Snapshot) bool { return len(s.Pickups) > 0 }).Pickups[0]
	if s := p.jump(p.goal.At); s.Goal.At != lying.At || s.Goal.Text != "Something glints near the falls" {
		t.Fatalf("after the outing in hand, the goal is %+v", s.Goal)
	}
	p = p.reopened()
	p.jump(lying.At)
	p.expectSaid("A curio: Agate")
	p.expectSaid("It shines.")
	if next := p.until("another", 7, func(s *Snapshot) bool { return len(s.Pickups) > 0 }); next.Pickups[0].Look != "shell" || next.Ride.Curios != 1 {
		t.Errorf("%+v lies out, after %d", next.Pickups, next.Ride.Curios)
	}
	withStory(`curios: [{id: a, name: Agate, at: falls}]`)(&p.setup)
	if s := p.reopened().press(hw.Pause); len(s.Pickups) > 0 || !slices.Equal(s.Curios, []Curio{{Name: "Agate", Near: "falls", Found: true}}) {
		t.Errorf("under a story without the second: %+v, %+v", s.Pickups, s.Curios)
	}
}

func TestTheTrailLeadsFromTheRiderToTheGoalAndRoundWhatIsBuiltOnIt(t *testing.T) {
	p := newPlay(t)
	leads := func(s *Snapshot) bool {
		return len(s.Trail) > 0 && s.Trail[0].Within(5, s.Riders[0].At) && s.Trail[len(s.Trail)-1].Within(geom.CellSize, s.Goal.At) &&
			trail.Ground{Obstacles: s.Obstacles}.IsOpen(s.Trail)
	}
	first := p.until("a trail", 1, leads).Trail
	p.turnPedals(80)
	if p.run(4); !leads(p.Snapshot()) || len(p.Snapshot().Trail) >= len(first) {
		t.Error("the trail does not shorten behind the rider")
	}
	p.held.Brake = 1
	right, ahead := p.green().Local(p.Snapshot().Trail[8])
	if p.found("long_house", right, ahead); leads(p.Snapshot()) {
		t.Fatal("the house is not in the way")
	}
	p.until("a trail round the house", 2, leads)
	p.jump(p.green().At(60, -20))
	p.until("a trail from where the rider has strayed to", 2, leads)
}

func TestTheTrailTakesARoadThatIsQuickerThoughItIsOutOfTheWay(t *testing.T) {
	p := newPlay(t)
	onRoad := func() (points int) {
		road := geom.Box{Centre: p.green().At(-9, -54), Facing: p.green().Facing, HalfWidth: 2, HalfDepth: 48}
		for _, at := range p.village.trailBetween(p.green().Centre, p.green().At(0, -108))() {
			if road.Dist(at) == 0 {
				points++
			}
		}
		return points
	}
	before := onRoad()
	for i := range 8 {
		p.found("paving", -9, -12-12*float64(i))
	}
	if after := onRoad(); before > 5 || after < 20 {
		t.Errorf("%d points lay there before the road, and %d after", before, after)
	}
}

func TestALessonWaitsWhileTheForestsPromptIsUp(t *testing.T) {
	p := newPlay(t, withStory(`lessons: [{id: a, when: standing, text: Read me, for: 3s}]`))
	p.jump(p.node())
	if p.run(10); p.Snapshot().Lesson.Text != "" || !strings.HasPrefix(p.Snapshot().Prompt.Text, "Send") {
		t.Errorf("%+v shows with %+v", p.Snapshot().Lesson, p.Snapshot().Prompt)
	}
	p.jump(p.green().At(0, -30))
	p.until("the lesson", 3, func(s *Snapshot) bool { return s.Lesson.Text == "Read me" })
}
