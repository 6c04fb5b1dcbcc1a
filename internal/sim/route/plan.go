package route

import (
	"math"
	"math/bits"
	"slices"
	"time"

	"pedalvale/terrain/lanes"
)

// Step is how finely a plan divides time.
const Step = 4 * time.Second

const stepSeconds = float64(Step / time.Second)

// Request is what a route is chosen for. Every worth in it is in seconds of riding on a road that suits.
type Request struct {
	From lanes.Position
	// IsAtRest lets the route begin either way.
	IsAtRest bool
	// TurnedAgo is the seconds since the rider last turned round.
	TurnedAgo float64
	// Wishes has one for each [Step] from now, as far as the route is to reach.
	Wishes []Wish
	// Speed gives the metres a second on a grade, at the Pace of one of those.
	Speed func(pace int, grade float64) float64
	// Stops are passed if they are worth the way. Only the first mostStops count.
	Stops []Stop
	// Finishing is the worth of riding a sprint from end to end. A named climb is worth more, by its height.
	// Timed is one more than the index of the segment whose clock is running, or 0.
	Finishing float64
	Timed     int
	// Stale is from 0 to 1 for each piece, by how lately it was ridden. Monotony is the loss for each second on one that is 1.
	Stale    []float64
	Monotony float64
	// HomeIn is the seconds in which to end at home, and Punctuality the loss for each that is missed. With none, the route just goes on.
	HomeIn, Punctuality float64
}

// Wish is the ground that a moment asks for. Climbing seeks climbs, or descents if it is negative, and Level avoids both.
type Wish struct {
	Climbing, Level float64
	// Pace is the same for two moments at which the rider's speeds are the same.
	Pace int
}

// Stop is a point of the lanes to pass, from either side. Its Worth halves if that is put off for Patience seconds.
type Stop struct {
	At              lanes.Position
	Worth, Patience float64
}

// mostStops is as many as a plan keeps track of.
const mostStops = 32

// label is the best route found that ends a piece within one step of time. Most are bettered, so ridden is filled in only when one is carried on.
type label struct {
	progress
	before int32
	ridden pieceSet
}

// progress is where a route has got to.
type progress struct {
	piece          int32
	seconds, worth float32
	// turnedAt is the seconds of its last U-turn.
	turnedAt float32
	stops    uint32
	timed    int16
}

// pieceSet takes two pieces for one in a land that has very many, which only makes a route a little less varied.
type pieceSet [10]uint64

func (s *pieceSet) has(piece int) bool { return s[piece/64%len(s)]>>(piece%64)&1 == 1 }
func (s *pieceSet) add(piece int)      { s[piece/64%len(s)] |= 1 << (piece % 64) }

// planner goes through the steps of time in order, and carries each label on by every exit of its piece.
type planner struct {
	*Map
	Request
	// stopsOn has a bit for each stop on a piece.
	stopsOn []uint32
	// wished has the sum of the wishes before each step.
	wished []Wish
	// crossings has each piece's time at the pace that it was last asked for.
	crossings []crossing
}

type crossing struct {
	pace    int
	seconds float64
}

// Plan returns the route that is worth most. It begins at From, and is never empty.
func (m *Map) Plan(r Request) lanes.Route {
	r.Stops = r.Stops[:min(len(r.Stops), mostStops)]
	p := &planner{Map: m, Request: r, stopsOn: make([]uint32, len(m.pieces))}
	places := len(m.pieces) * len(r.Wishes)
	m.best = slices.Grow(m.best[:0], places)[:places]
	clear(m.best)
	for i, stop := range r.Stops {
		on := m.PieceAt(stop.At)
		p.stopsOn[on] |= 1 << i
		p.stopsOn[on^1] |= 1 << i
	}
	p.crossings = make([]crossing, len(m.pieces))
	p.wished = make([]Wish, len(r.Wishes)+1)
	for i, w := range r.Wishes {
		p.wished[i+1] = Wish{Climbing: p.wished[i].Climbing + w.Climbing, Level: p.wished[i].Level + w.Level}
	}
	m.labels = m.labels[:0]
	starts := [...]lanes.Position{r.From, m.network.Turned(r.From)}
	p.begin(starts[0], 0)
	p.begin(starts[1], 1)

	end, most := int32(0), math.Inf(-1)
	for step := range r.Wishes {
		row := p.best[step*len(m.pieces):][:len(m.pieces)]
		least := p.leastWorthCarrying(row)
		for _, held := range row {
			if held == 0 || m.labels[held-1].worth < least {
				continue
			}
			goesOn := p.carryOn(held-1, step)
			if worth := p.worthOfEnding(&m.labels[held-1], goesOn); worth > most {
				end, most = held-1, worth
			}
		}
	}
	return p.routeTo(end, starts)
}

// leastWorthCarrying gives up on the labels of a step that are far behind its best. A route that must end at home on time needs them all.
func (p *planner) leastWorthCarrying(row []int32) float32 {
	const farBehind = 150
	least := float32(math.Inf(-1))
	if p.Punctuality > 0 {
		return least
	}
	for _, held := range row {
		if held != 0 && p.labels[held-1].worth-farBehind > least {
			least = p.labels[held-1].worth - farBehind
		}
	}
	return least
}

// turningBack is the loss for a U-turn, which takes turningSeconds. Soon after another it is much more, so that no route shuttles to pass the time.
const turningBack, turningSeconds, shuttling, soonAfter = 160.0, 5.0, 8, 50.0

// begin adds a label for the rest of the piece that a position is on. The first two labels are the two ways to begin.
func (p *planner) begin(from lanes.Position, turn float64) {
	on := p.PieceAt(from)
	rest := p.measured(lanes.Stretch{Way: from.Way, From: from.Point, To: p.pieces[on].To})
	stops := uint32(0)
	for i, stop := range p.Stops {
		at := stop.At
		if at.Way != from.Way {
			at = p.network.Turned(at)
		}
		if at.Way == from.Way && at.Point >= rest.From && at.Point <= rest.To {
			stops |= 1 << i
		}
	}
	if p.IsAtRest {
		turn = 0
	}
	start := label{progress: progress{turnedAt: float32(-p.TurnedAgo)}}
	first := label{progress: p.extended(&start, exit{on, turn}, p.secondsOn(&rest, p.Wishes[0].Pace), stops), before: -1}
	if underWay := p.timedAt(on, p.Timed-1); underWay > 0 {
		first.timed = underWay
	}
	p.labels = append(p.labels, first)
	step := min(int(first.seconds/float32(stepSeconds)), len(p.Wishes)-1)
	p.best[step*len(p.pieces)+on] = int32(len(p.labels))
}

// carryOn reports whether every way on from a label ends within the plan's reach.
func (p *planner) carryOn(index int32, step int) (goesOn bool) {
	goesOn = true
	pace := p.Wishes[step].Pace
	from := &p.labels[index]
	if from.before >= 0 {
		from.ridden = p.labels[from.before].ridden
	}
	from.ridden.add(int(from.piece))
	for _, e := range p.pieces[from.piece].exits {
		known := &p.crossings[e.piece]
		if known.seconds == 0 || known.pace != pace {
			*known = crossing{pace, p.secondsOn(&p.pieces[e.piece], pace)}
		}
		next := p.extended(&p.labels[index], e, known.seconds, p.stopsOn[e.piece])
		nextStep := max(step+1, int(next.seconds/float32(stepSeconds)))
		if nextStep >= len(p.Wishes) {
			goesOn = false
			continue
		}
		held := &p.best[nextStep*len(p.pieces)+e.piece]
		if *held == 0 {
			p.labels = append(p.labels, label{})
			*held = int32(len(p.labels))
		} else if next.worth <= p.labels[*held-1].worth {
			continue
		}
		better := &p.labels[*held-1]
		better.progress = next
		better.before = index
	}
	return goesOn
}

func (p *planner) secondsOn(ridden *piece, pace int) float64 {
	return ridden.metres / min(p.Speed(pace, ridden.grade), ridden.fastest)
}

// extended returns how far a label gets by one more piece.
func (p *planner) extended(from *label, by exit, seconds float64, stops uint32) progress {
	const steep, isAUTurn = 0.07, 0.2
	next, index, turn := from.progress, by.piece, by.turn
	begins := float64(from.seconds) + float64(turningSeconds*turn)
	ends := begins + seconds

	before := p.wishedBy(begins)
	after := p.wishedBy(ends)
	slope := p.pieces[index].grade / steep
	worth := float64((after.Climbing-before.Climbing)*slope) - float64((after.Level-before.Level)*slope*slope)
	worth -= float64(p.Monotony * p.staleness(from, index) * seconds)
	timed, earned := p.timing(from.timed, index)
	next.timed = timed
	worth += float64(p.Finishing * float64(earned))
	worth += p.worthOfStops(stops&^from.stops, ends)
	if turn > isAUTurn {
		turn *= 1 + float64(shuttling*max(0, 1-float64(from.seconds-from.turnedAt)/soonAfter))
		next.turnedAt = from.seconds
	}
	worth -= float64(turningBack * turn)

	next.piece = int32(index)
	next.seconds = float32(ends)
	next.worth += float32(worth)
	next.stops |= stops
	return next
}

// wishedBy returns the wishes up to a time, summed over its seconds.
func (p *planner) wishedBy(seconds float64) Wish {
	steps := float64(seconds / stepSeconds)
	whole := min(int(steps), len(p.Wishes)-1)
	sum, last, part := p.wished[whole], p.Wishes[whole], steps-float64(whole)
	return Wish{Climbing: float64(stepSeconds * (sum.Climbing + float64(part*last.Climbing))), Level: float64(stepSeconds * (sum.Level + float64(part*last.Level)))}
}

func (p *planner) staleness(l *label, piece int) float64 {
	const otherWayRound = 0.35
	stale := max(p.Stale[piece], float64(otherWayRound*p.Stale[piece^1]))
	switch {
	case l.ridden.has(piece):
		return stale + 1
	case l.ridden.has(piece ^ 1):
		return stale + otherWayRound
	}
	return stale
}

func (p *planner) worthOfStops(stops uint32, seconds float64) (worth float64) {
	for ; stops != 0; stops &= stops - 1 {
		stop := &p.Stops[bits.TrailingZeros32(stops)]
		worth += stop.Worth / (1 + seconds/stop.Patience)
	}
	return worth
}

// worthOfEnding is minus infinity for a label at which no route may end.
func (p *planner) worthOfEnding(l *label, goesOn bool) float64 {
	const homewardSpeed, earliest = 5.0, 30.0
	toHome := p.pieces[l.piece].toHome
	late := float64(l.seconds) + toHome/homewardSpeed - p.HomeIn
	switch {
	case p.Punctuality > 0 && toHome == 0 && late > -earliest:
		return float64(l.worth) - float64(p.Punctuality*math.Abs(late))
	case goesOn:
		return math.Inf(-1)
	}
	return float64(l.worth) - float64(p.Punctuality*max(0, late))
}

func (p *planner) routeTo(end int32, starts [2]lanes.Position) (route lanes.Route) {
	for ; p.labels[end].before >= 0; end = p.labels[end].before {
		route = append(route, p.pieces[p.labels[end].piece].Stretch)
	}
	start := starts[end]
	route = append(route, lanes.Stretch{Way: start.Way, From: start.Point, To: p.pieces[p.labels[end].piece].To})
	slices.Reverse(route)
	return route
}
