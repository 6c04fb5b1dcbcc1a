package lanes

import (
	"math"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Signpost stands beside a junction, with an arm for each lane that leads somewhere.
type Signpost struct {
	At geom.Vec2
	// Junction is an index of the network's.
	Junction int
	Arms     []Arm
}

// Arm names the nearest place to which a way is the shortest ride.
type Arm struct {
	Way int
	// Points is a unit vector.
	Points geom.Vec2
	// To is a landmark's place or the green's, and Metres the ride there.
	To     geom.Vec2
	Metres float64
}

func (n *Network) findSignposts(places *terrain.Places) (posts []Signpost) {
	var destinations []destination
	add := func(at geom.Vec2, within float64) {
		if p, found := n.Nearest(at, within); found {
			destinations = append(destinations, destination{at, n.reachFrom(p, 0)})
		}
	}
	add(places.Start, math.Inf(1))
	for _, landmark := range places.Landmarks {
		add(landmark.At, Beside)
	}
	for i, j := range n.Junctions {
		if len(j.Exits) > 2 {
			posts = append(posts, Signpost{At: n.roomBeside(j), Junction: i, Arms: n.armsAt(j, destinations)})
		}
	}
	return posts
}

// destination is a place, with the rides from it. Each is as long as the ride back.
type destination struct {
	at   geom.Vec2
	from *reach
}

// armsAt lets the green, which is the first destination, win the arm that leads to it.
func (n *Network) armsAt(j Junction, destinations []destination) (arms []Arm) {
	const here = 2 * Beside
	for _, exit := range j.Exits {
		arm := Arm{Way: exit, Points: n.leaving(exit), Metres: math.Inf(1)}
		for i, d := range destinations {
			metres := d.from.metres[Reverse(exit)]
			if metres > d.from.metresTo(Position{Way: exit}) || metres < here || j.At.Within(here, d.at) || metres >= arm.Metres {
				continue
			}
			arm.To = d.at
			arm.Metres = metres
			if i == 0 {
				break
			}
		}
		if !math.IsInf(arm.Metres, 1) {
			arms = append(arms, arm)
		}
	}
	return arms
}

// leaving is the direction in which a way leaves its junction.
func (n *Network) leaving(way int) geom.Vec2 {
	points := n.Ways[way].Points
	return points[min(4, len(points)-1)].At.Sub(points[0].At).Unit()
}

// roomBeside returns the place near a junction that is furthest from any lane.
func (n *Network) roomBeside(j Junction) (best geom.Vec2) {
	const out, directions = HalfWidth + 2.7, 16
	most := -1.0
	for i := range directions {
		at := j.At.Add(geom.Dir(float64(float64(i) * (2 * math.Pi / directions))).Scale(out))
		nearest, _ := n.Nearest(at, 2*out)
		if room := at.Dist(n.At(nearest).At); room > most {
			best, most = at, room
		}
	}
	return best
}
