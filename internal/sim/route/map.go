// Package route chooses the lanes for a ride: ones that suit what the legs will be
// asked for, that pass what there is to do, and that end at home on time.
package route

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain/lanes"
)

// Map is a network cut into pieces, which are the steps of a route. Only one goroutine may plan with it.
type Map struct {
	network *lanes.Network
	// pieces has each twice, and the index of the same piece the other way round differs in its last bit.
	pieces []piece
	// onWay has the pieces of each way, in order.
	onWay [][]int
	home  geom.Vec2
	timed []timedPiece
	// labels and best are used again for each plan. Best has one more than the index of the label for each piece and step, or 0.
	labels []label
	best   []int32
}

type piece struct {
	lanes.Stretch
	metres, grade float64
	// fastest is the mean speed that its bends allow.
	fastest float64
	exits   []exit
	// toHome is the metres from its end.
	toHome float64
	// begins is the entry of timed for a segment that begins on it, or 0.
	begins int16
}

// exit is a piece that may come next. Turn is from 0 for straight on to 1 for straight back.
type exit struct {
	piece int
	turn  float64
}

// NewMap takes the junction nearest to the green as home.
func NewMap(n *lanes.Network, green geom.Vec2) *Map {
	m := &Map{network: n, onWay: make([][]int, len(n.Ways)), home: green}
	for way := 0; way < len(n.Ways); way += 2 {
		m.cut(way)
	}
	for way := range n.Ways {
		m.joinUp(way)
	}
	for i, j := range n.Junctions {
		if i == 0 || j.At.Dist(green) < m.home.Dist(green) {
			m.home = j.At
		}
	}
	m.measureToHome()
	m.listTimed()
	return m
}

// Home is where a loop begins and ends. In a land with no lanes it is the green.
func (m *Map) Home() geom.Vec2 { return m.home }

// Pieces is how many there are.
func (m *Map) Pieces() int { return len(m.pieces) }

func (m *Map) cut(way int) {
	const pointsInAPiece = 16
	last := len(m.network.Ways[way].Points) - 1
	count := max(1, (last+pointsInAPiece/2)/pointsInAPiece)
	for i := range count {
		from, to := i*last/count, (i+1)*last/count
		m.onWay[way] = append(m.onWay[way], len(m.pieces))
		m.onWay[lanes.Reverse(way)] = slices.Insert(m.onWay[lanes.Reverse(way)], 0, len(m.pieces)+1)
		m.pieces = append(m.pieces, m.measured(lanes.Stretch{Way: way, From: from, To: to}))
		m.pieces = append(m.pieces, m.measured(lanes.Stretch{Way: lanes.Reverse(way), From: last - to, To: last - from}))
	}
}

// Cornering is the sideways acceleration that the game steers round a bend with, in metres a second each second.
const Cornering = 5.5

func (m *Map) measured(s lanes.Stretch) piece {
	const flatOut = 17.0
	points := m.network.Ways[s.Way].Points[s.From : s.To+1]
	first, last := points[0], points[len(points)-1]
	p := piece{Stretch: s, metres: last.Along - first.Along}
	p.grade = (last.Height - first.Height) / max(p.metres, 1)
	slowness := 0.0
	for _, point := range points {
		slowness += max(1/flatOut, math.Sqrt(point.Bend/Cornering))
	}
	p.fastest = float64(len(points)) / slowness
	return p
}

func (m *Map) joinUp(way int) {
	// Turning round where the lane ends, at whatever it was laid to, is natural.
	const atADeadEnd = 0.25
	pieces := m.onWay[way]
	for i, p := range pieces[:len(pieces)-1] {
		m.pieces[p].exits = []exit{{pieces[i+1], 0}, {p ^ 1, 1}}
	}
	last := &m.pieces[pieces[len(pieces)-1]]
	ways := m.network.Junctions[m.network.Ways[way].To].Exits
	for _, next := range ways {
		turn := float64(m.network.Turn(way, next) / 2)
		turn = float64(turn * turn * turn * turn)
		if len(ways) == 1 {
			turn = atADeadEnd
		}
		last.exits = append(last.exits, exit{m.onWay[next][0], turn})
	}
}

func (m *Map) endOf(p *piece) geom.Vec2 { return m.network.Ways[p.Way].Points[p.To].At }

func (m *Map) measureToHome() {
	for i := range m.pieces {
		if p := &m.pieces[i]; m.endOf(p) != m.home {
			p.toHome = math.Inf(1)
		}
	}
	for changed := true; changed; {
		changed = false
		for i := range m.pieces {
			p := &m.pieces[i]
			for _, e := range p.exits {
				if next := &m.pieces[e.piece]; next.metres+next.toHome < p.toHome {
					p.toHome = next.metres + next.toHome
					changed = true
				}
			}
		}
	}
}

// PieceAt returns the index of the one that leads on from a position, or that ends there if its way does.
func (m *Map) PieceAt(p lanes.Position) int {
	pieces := m.onWay[p.Way]
	for _, i := range pieces {
		if p.Point < m.pieces[i].To {
			return i
		}
	}
	return pieces[len(pieces)-1]
}

// GroundAt returns the mean grade of the piece at a position, and the speed that its bends allow.
func (m *Map) GroundAt(p lanes.Position) (grade, fastest float64) {
	on := &m.pieces[m.PieceAt(p)]
	return on.grade, on.fastest
}

// MetresHome is the shortest ride there from a position.
func (m *Map) MetresHome(from lanes.Position) float64 {
	onward := func(p lanes.Position) float64 {
		rest := m.pieces[m.PieceAt(p)]
		rest.From = p.Point
		return m.network.LengthOf(lanes.Route{rest.Stretch}) + rest.toHome
	}
	return min(onward(from), onward(m.network.Turned(from)))
}
