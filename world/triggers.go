package world

import (
	"encoding/json"
	"slices"

	"pedalvale/geom"
)

// Layers is a set of bits whose meaning is the caller's.
type Layers uint16

// Volume is a space that notices bodies on any of its Layers. ID is the caller's name for it.
type Volume[ID comparable] struct {
	ID     ID
	Layers Layers
	// A Box with no depth is a point. The volume is all within Reach of it, at Height: a sphere, or a rounded box.
	Box           geom.Box
	Height, Reach float64
}

// Sphere returns a volume round a point.
func Sphere[ID comparable](id ID, layers Layers, centre geom.Vec2, height, radius float64) Volume[ID] {
	return Volume[ID]{id, layers, geom.Box{Centre: centre, Facing: geom.Vec2{Z: -1}}, height, radius}
}

// Dist returns how far a point is from the volume's middle or box.
func (v *Volume[ID]) Dist(at geom.Vec2, height float64) float64 {
	return geom.Vec2{X: v.Box.Dist(at), Z: height - v.Height}.Len()
}

// Triggers follows one body in and out of volumes. The zero Triggers is in none.
type Triggers[ID comparable] struct {
	inside, before []Volume[ID]
}

// Update takes the volumes that the body may be in now, and calls crossed for each
// that it has left or that has gone, and then for each that it has entered.
func (t *Triggers[ID]) Update(at geom.Vec2, height float64, layers Layers, volumes []Volume[ID], crossed func(id ID, entered bool)) {
	t.inside, t.before = t.before[:0], t.inside
	for i := range volumes {
		if v := &volumes[i]; v.Layers&layers != 0 && v.Dist(at, height) <= v.Reach && !holds(t.inside, v.ID) {
			t.inside = append(t.inside, *v)
		}
	}
	for _, v := range t.before {
		if !holds(t.inside, v.ID) {
			crossed(v.ID, false)
		}
	}
	for _, v := range t.inside {
		if !holds(t.before, v.ID) {
			crossed(v.ID, true)
		}
	}
}

// Inside returns the volumes that the body is in. They are good until the next Update.
func (t *Triggers[ID]) Inside() []Volume[ID] { return t.inside }

func holds[ID comparable](volumes []Volume[ID], id ID) bool {
	return slices.ContainsFunc(volumes, func(v Volume[ID]) bool { return v.ID == id })
}

// Clone returns a copy that later updates leave alone.
func (t *Triggers[ID]) Clone() Triggers[ID] { return Triggers[ID]{inside: slices.Clone(t.inside)} }

// MarshalJSON gives the volumes that the body is in.
func (t Triggers[ID]) MarshalJSON() ([]byte, error) {
	return json.Marshal(append([]Volume[ID]{}, t.inside...))
}

// UnmarshalJSON takes what MarshalJSON gave.
func (t *Triggers[ID]) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &t.inside) }
