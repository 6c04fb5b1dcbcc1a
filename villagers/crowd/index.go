package crowd

import (
	"math"
	"math/bits"
	"slices"

	"pedalvale/geom"
)

// MostNeighbours is how many others a body makes way for.
const MostNeighbours = 10

// Index finds the bodies near a place. Any number of goroutines may read it between
// calls to [Index.Fill]. The zero Index is ready to fill, and reuses its memory.
//
// The ground is cut into strips, and each strip into slots. Slots are numbered along one strip after
// another, wrapping round, so that the memory needed depends on the crowd and not on the ground.
type Index struct {
	sight                float64
	perStrip, perSlot    float64 // in a metre
	stripSlots, lastSlot int
	starts               []int32 // in bodies, for each slot and one more
	bodies               []Body  // by slot
	slots                []int32 // of the bodies as given
}

// A strip is as deep as sight, so three hold all of anyone's neighbours. A slot is narrower, to take in few others.
const slotsInSight = 4

// Fill takes a copy of the bodies, each of which notices the others within sight metres. Sight must be above 0.
func (x *Index) Fill(bodies []Body, sight float64) {
	const fewestBits = 7
	slotBits := max(fewestBits, bits.Len(uint(len(bodies)))+2)
	x.sight = sight
	x.perStrip = 1 / sight
	x.perSlot = slotsInSight / sight
	x.stripSlots = 1 << (slotBits/2 + 1)
	x.lastSlot = 1<<slotBits - 1
	x.starts = resized(x.starts, x.lastSlot+2)
	x.bodies = resized(x.bodies, len(bodies))
	x.slots = resized(x.slots, len(bodies))
	clear(x.starts)
	for i := range bodies {
		x.slots[i] = int32((x.strip(bodies[i].At.Z)*x.stripSlots + x.slot(bodies[i].At.X)) & x.lastSlot)
		x.starts[x.slots[i]]++
	}
	sum := int32(0)
	for slot, count := range x.starts {
		sum += count
		x.starts[slot] = sum
	}
	for i := len(bodies) - 1; i >= 0; i-- {
		x.starts[x.slots[i]]--
		x.bodies[x.starts[x.slots[i]]] = bodies[i]
	}
}

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func (x *Index) strip(south float64) int { return int(math.Floor(south * x.perStrip)) }

func (x *Index) slot(east float64) int { return int(math.Floor(east * x.perSlot)) }

// Near returns the nearest others that a body can see, nearest first. They are held in room.
func (x *Index) Near(self *Body, room *[MostNeighbours]*Body) []*Body {
	if len(x.bodies) == 0 {
		return nil
	}
	var list shortlist
	radius := x.likelyRadius(self.At)
	x.gather(&list, self, radius)
	if list.count < MostNeighbours && radius < x.sight {
		list.count = 0
		x.gather(&list, self, x.sight)
	}
	list.trim()
	for i, key := range list.keys[:list.count] {
		room[i] = &x.bodies[uint32(key)]
	}
	return room[:list.count]
}

// likelyRadius is one that should hold enough neighbours. It changes only speed.
func (x *Index) likelyRadius(at geom.Vec2) float64 {
	// enough is the count at which a whole circle of sight would hold half again as many as are needed.
	const enough = 1.5 * MostNeighbours * (3.0 * slotsAround / slotsInSight) / math.Pi
	count := float64(x.CountAround(at))
	if count <= enough {
		return x.sight
	}
	return float64(x.sight * math.Sqrt(enough/count))
}

// slotsAround is how many of a strip's slots may be in sight of a place.
const slotsAround = 2*slotsInSight + 1

// CountAround is a rough and quick count of the bodies in and near sight of a place.
func (x *Index) CountAround(at geom.Vec2) int {
	middle, count := x.strip(at.Z)*x.stripSlots+x.slot(at.X), int32(0)
	for strip := -1; strip <= 1; strip++ {
		first := (middle + strip*x.stripSlots - slotsInSight) & x.lastSlot
		count += x.starts[min(first+slotsAround, x.lastSlot)] - x.starts[first]
	}
	return int(count)
}

func (x *Index) gather(list *shortlist, self *Body, radius float64) {
	west, east := x.slot(self.At.X-radius), x.slot(self.At.X+radius)
	for strip, last := x.strip(self.At.Z-radius), x.strip(self.At.Z+radius); strip <= last; strip++ {
		first := (strip*x.stripSlots + west) & x.lastSlot
		end := first + east - west + 1
		if wrapped := end - x.lastSlot - 1; wrapped > 0 {
			list.add(x.bodies[:x.starts[wrapped]], 0, self, radius)
			end -= wrapped
		}
		list.add(x.bodies[:x.starts[end]], int(x.starts[first]), self, radius)
	}
}
