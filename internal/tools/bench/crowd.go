package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/villagers"
	"pedalvale/villagers/crowd"
)

// CrowdReport is what `bench crowd --json` prints.
type CrowdReport struct {
	Agents       int           `json:"agents"`
	Steps        int           `json:"steps"`
	Step         float64       `json:"step_ms"`
	BaselineStep float64       `json:"baseline_step_ms"`
	Scenes       []SceneReport `json:"scenes"`
}

// throng is agents on open ground, one to 4 square metres, each bound for a random place.
type throng struct {
	manners crowd.Manners
	bodies  []crowd.Body
	goals   []geom.Vec2
}

func newThrong(agents int) *throng {
	_, hurried := villagers.Manners()
	t := &throng{manners: hurried}
	t.manners.Radius, t.manners.Sight, t.manners.Horizon = 0.5, 5, 2
	across := int(math.Ceil(math.Sqrt(float64(agents))))
	for i := range agents {
		chance := func(n int) geom.Vec2 { return geom.Vec2{X: geom.Chance(1, i, n), Z: geom.Chance(2, i, n)} }
		at := geom.Vec2{X: float64(i % across), Z: float64(i / across)}.Scale(2).Add(chance(0))
		t.bodies, t.goals = append(t.bodies, crowd.Body{ID: i, At: at}), append(t.goals, chance(1).Scale(2*float64(across)))
	}
	return t
}

func (t *throng) step(neighbours func(*crowd.Body) []*crowd.Body) {
	const seconds, speed = 0.1, 1.5
	for i := range t.bodies {
		body := &t.bodies[i]
		wish := crowd.Wish{Velocity: t.goals[i].Sub(body.At).Limit(speed), TopSpeed: speed}
		body.Velocity = t.manners.Steer(body, wish, neighbours(body), nil)
		body.At = body.At.Add(body.Velocity.Scale(seconds))
	}
}

// PlainNeighbours is the untuned way to do what [crowd.Index] does: a map of squares, and a sort.
func PlainNeighbours(bodies []crowd.Body, sight float64) func(*crowd.Body) []*crowd.Body {
	squareOf := func(p geom.Vec2) geom.Cell { return p.Scale(geom.CellSize / sight).Cell() }
	squares := map[geom.Cell][]crowd.Body{}
	for _, body := range bodies {
		squares[squareOf(body.At)] = append(squares[squareOf(body.At)], body)
	}
	var near []*crowd.Body
	return func(self *crowd.Body) []*crowd.Body {
		squared := func(other *crowd.Body) float64 { return other.At.Sub(self.At).Dot(other.At.Sub(self.At)) }
		near = near[:0]
		for i := range 9 {
			square := squares[squareOf(self.At).Step(i%3-1, i/3-1)]
			for j := range square {
				if other := &square[j]; other.ID != self.ID && squared(other) < sight*sight {
					near = append(near, other)
				}
			}
		}
		slices.SortFunc(near, func(a, b *crowd.Body) int { return cmp.Compare(squared(a), squared(b)) })
		return near[:min(len(near), crowd.MostNeighbours)]
	}
}

// Crowd runs the scenes, and times a throng. Each step of it is taken twice from the same
// moment, once with [PlainNeighbours]. It fails only if ctx ends first.
func Crowd(ctx context.Context, agents, steps int, progress func(share float64)) (CrowdReport, error) {
	var (
		report       = CrowdReport{Agents: agents, Steps: steps}
		tuned, plain = newThrong(agents), newThrong(agents)
		index        crowd.Index
		room         [crowd.MostNeighbours]*crowd.Body
		ours, plains time.Duration
	)
	for step := range steps {
		if progress(float64(step) / float64(steps)); ctx.Err() != nil {
			return report, errors.New("stopped before the last step")
		}
		copy(plain.bodies, tuned.bodies)
		plains += processorTime(func() { plain.step(PlainNeighbours(plain.bodies, plain.manners.Sight)) })
		ours += processorTime(func() {
			index.Fill(tuned.bodies, tuned.manners.Sight)
			tuned.step(func(self *crowd.Body) []*crowd.Body { return index.Near(self, &room) })
		})
	}
	report.Step, report.BaselineStep = mean(ours, steps, time.Millisecond), mean(plains, steps, time.Millisecond)
	for _, scene := range Scenes(0) {
		report.Scenes = append(report.Scenes, scene.Run())
	}
	return report, nil
}

// String gives the report in a few lines, for a person.
func (r CrowdReport) String() string {
	text := fmt.Sprintf("%d agents: %.2f ms a step\nUntuned: %.2f ms a step, %.1f times as long", r.Agents, r.Step, r.BaselineStep, r.BaselineStep/r.Step)
	for _, s := range r.Scenes {
		text += fmt.Sprintf("\n%s: %d of %d arrived in %.1f s; %d in walls, %d dithering; the closest two were %.2f m apart",
			s.Name, s.Arrived, s.Agents, s.Seconds, s.InWalls, s.Dithering, s.Closest)
	}
	return text
}
