package sim

import (
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain/lanes"
)

// Splits is how many equal parts of a segment are timed.
const Splits = 16

// Pass is a segment that was ridden from end to end. It is made to be JSON.
type Pass struct {
	// Segment is an index of the lanes'.
	Segment int `json:"segment"`
	// Ticks has those from the start to the end of each part.
	Ticks []int64 `json:"ticks"`
}

// Time is that of the whole.
func (p Pass) Time() time.Duration { return gametime.At(p.Ticks[len(p.Ticks)-1]) }

// Attempt is a [Pass] that is under way, unless Began is 0. Its clock runs through a pause.
type Attempt struct {
	Pass
	Began int64 `json:"began"`
	// Point is the nearest of the segment's, and Along the metres from its start.
	Point int     `json:"point"`
	Along float64 `json:"along"`
}

func (a *Attempt) isIn(n *lanes.Network) bool {
	return a.Began == 0 || a.Segment >= 0 && a.Segment < len(n.Segments) && a.Point >= 0 && a.Point < len(n.Segments[a.Segment].Points)
}

// timeSegments starts a clock as the player passes under a banner. One climb may branch
// off another, so a second clock runs unseen, and takes over if the first ends or is dropped.
func (p *Player) timeSegments(v *valley) {
	p.followAttempt(v, &p.Attempt)
	p.followAttempt(v, &p.SecondAttempt)
	if p.Attempt.Began == 0 {
		p.Attempt = p.SecondAttempt
		p.SecondAttempt = Attempt{}
	}
	switch segment, isUnder := p.bannerOverhead(v.world.Lanes()); {
	case !isUnder || p.Attempt.Began != 0 && p.Attempt.Segment == segment:
	case p.Attempt.Began == 0:
		p.Attempt = Attempt{Pass: Pass{Segment: segment}, Began: v.tick}
	case p.SecondAttempt.Began == 0:
		p.SecondAttempt = Attempt{Pass: Pass{Segment: segment}, Began: v.tick}
	}
}

// followAttempt drops one if the player leaves the road or turns back.
func (p *Player) followAttempt(v *valley, a *Attempt) {
	const strayed = 20.0
	if a.Began == 0 {
		return
	}
	s := &v.world.Lanes().Segments[a.Segment]
	for a.Point+1 < len(s.Points) && p.At.Dist(s.Points[a.Point+1].At) < p.At.Dist(s.Points[a.Point].At) {
		a.Point++
	}
	nearest := &s.Points[a.Point]
	a.Along = max(a.Along, nearest.Along+p.At.Sub(nearest.At).Dot(nearest.Ahead))
	for len(a.Ticks) < Splits && a.Along >= float64(s.Timed()*float64(len(a.Ticks)+1)/Splits) {
		a.Ticks = append(slices.Clip(a.Ticks), v.tick-a.Began)
	}
	switch {
	case !p.At.Within(strayed, nearest.At):
		*a = Attempt{}
	case len(a.Ticks) == Splits:
		p.noteIfBest(v, a.Pass)
		if s.Kind == lanes.Climb {
			v.meet(FirstClimb, s.Key())
		}
		p.Figures.Passes = append(p.Figures.Passes, a.Pass)
		v.tell(p, Completed, p.At, News{Topic: SegmentDone, ID: a.Segment, Amount: a.Time().Seconds()})
		*a = Attempt{}
	}
}

func (p *Player) bannerOverhead(n *lanes.Network) (segment int, isUnder bool) {
	const underTheBanner, alongIt = 6.0, 0.5
	for i := range n.Segments {
		// The second point is clear of any junction that the segment begins at.
		start := &n.Segments[i].Points[1]
		if p.At.Within(underTheBanner, start.At) && p.At.Sub(start.At).Dot(start.Ahead) >= 0 && geom.Dir(p.Heading).Dot(start.Ahead) > alongIt {
			return i, true
		}
	}
	return 0, false
}

// noteIfBest takes a first time as the one to beat, and as no best.
func (p *Player) noteIfBest(v *valley, pass Pass) {
	bests := make([]int64, len(v.world.Lanes().Segments))
	copy(bests, p.Bests)
	before, ticks := bests[pass.Segment], pass.Ticks[Splits-1]
	if ticks < before {
		p.BestSetAt = v.tick
	}
	if ticks < before || before == 0 {
		bests[pass.Segment] = ticks
	}
	p.Bests = bests
}
