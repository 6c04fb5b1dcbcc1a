package world

import (
	"slices"

	"pedalvale/geom"
)

// PropKind is a sort of loose thing, such as a barrel.
type PropKind struct {
	ID string `yaml:"id,required"`
	// Mass is in kilograms, and Radius in metres.
	Mass   float64 `yaml:"mass,required" min:"0.1" max:"10000"`
	Radius float64 `yaml:"radius,required" min:"0.1" max:"2"`
	// Bounce is the share of its speed that it keeps in a collision, and Friction the share of its weight that slows it.
	Bounce   float64 `yaml:"bounce" min:"0" max:"1"`
	Friction float64 `yaml:"friction,required" min:"0.02" max:"2"`
}

// Prop is one loose thing.
type Prop struct {
	KindID   string    `json:"kind"`
	At       geom.Vec2 `json:"at"`
	Velocity geom.Vec2 `json:"velocity,omitzero"`
	// Heading is the way that it last moved, and Rolled how far in all.
	Heading float64 `json:"heading,omitempty"`
	Rolled  float64 `json:"rolled,omitempty"`

	Kind *PropKind `json:"-"`
}

// Body is someone who may run into a prop, as an upright cylinder.
type Body struct {
	At, Velocity geom.Vec2
	Radius, Mass float64
}

// mostProps bounds the work that every walker does to look out for them.
const mostProps = 40

// Props returns the loose things. They are good until the World next changes.
func (w *World) Props() []Prop { return w.props.items }

// PropsToKeep is [World.Props] in a slice that never changes. Only the goroutine that changes the World may call it.
func (w *World) PropsToKeep() []Prop { return w.props.lend() }

// AddProp leaves a prop at the free spot nearest to a point, unless the catalogue lacks its kind or there are enough.
func (w *World) AddProp(kind string, at geom.Vec2) {
	if k := w.catalogue.prop(kind); k != nil && len(w.props.items) < mostProps {
		at, _ = w.grid.NearestFree(at)
		w.props.items = append(slices.Clip(w.props.items), Prop{KindID: kind, At: at, Kind: k})
	}
}

func (c *Catalogue) prop(id string) *PropKind {
	if i := slices.IndexFunc(c.Props, func(p PropKind) bool { return p.ID == id }); i >= 0 {
		return &c.Props[i]
	}
	return nil
}

// leaveProps puts a structure's beside its door, unless some are there from before.
func (w *World) leaveProps(s *Structure) {
	const apart = 1.9
	first := s.Site.At(s.Site.HalfWidth+apart, s.Site.HalfDepth+apart)
	if !slices.ContainsFunc(w.props.items, func(p Prop) bool { return p.At.Within(apart, first) }) {
		for i, kind := range s.Kind.Props {
			w.AddProp(kind, first.Add(s.Site.Facing.Right().Scale(float64(i)*apart)))
		}
	}
}

// Bump answers a body that touches a prop with an impulse. The lighter of the
// two gives way, and Bump returns where the body is then.
func (w *World) Bump(prop int, b Body) geom.Vec2 {
	reach := b.Radius + w.props.items[prop].Kind.Radius
	if !b.At.Within(reach, w.props.items[prop].At) {
		return b.At
	}
	p := w.props.edit(prop)
	change, _ := impulse(p.body(), b, p.Kind.Bounce)
	p.Velocity = p.Velocity.Add(change)
	if p.Kind.Mass > b.Mass {
		return w.Move(b.At, p.At.PushOut(b.At, reach), b.Radius)
	}
	p.At = w.Move(p.At, b.At.PushOut(p.At, reach), p.Kind.Radius)
	return b.At
}

func (p *Prop) body() Body { return Body{p.At, p.Velocity, p.Kind.Radius, p.Kind.Mass} }

// impulse returns the changes of velocity of two bodies that touch, which are none if they are parting.
func impulse(a, b Body, bounce float64) (ofA, ofB geom.Vec2) {
	normal := a.At.Sub(b.At).Unit()
	closing := max(0, b.Velocity.Sub(a.Velocity).Dot(normal))
	push := normal.Scale(float64((1 + bounce) * closing / (a.Mass + b.Mass)))
	return push.Scale(b.Mass), push.Scale(-a.Mass)
}

func (w *World) rollProps(dt float64) {
	for i := range w.props.items {
		if w.props.items[i].Velocity != (geom.Vec2{}) {
			w.roll(w.props.edit(i), dt)
			w.jostle(i)
		}
	}
}

func (w *World) roll(p *Prop, dt float64) {
	const gravity, fastest = 9.81, 20.0
	// A slope never quite beats friction, so that everything comes to rest.
	downhill := w.land.Slope(p.At.Cell()).Limit(0.8 * p.Kind.Friction).Scale(-gravity * dt)
	v := p.Velocity.Add(downhill).Limit(fastest)
	v = v.Limit(max(0, v.Len()-float64(p.Kind.Friction*gravity*dt)))
	wanted := p.At.Add(v.Scale(dt))
	reached := w.Move(p.At, wanted, p.Kind.Radius)
	if normal := reached.Sub(wanted).Unit(); v.Dot(normal) < 0 {
		v = v.Sub(normal.Scale((1 + p.Kind.Bounce) * v.Dot(normal)))
	}
	p.Rolled += p.At.Dist(reached)
	if v != (geom.Vec2{}) {
		p.Heading = v.Heading()
	}
	p.At = reached
	p.Velocity = v
}

// jostle has a moving prop strike the others. They are already being changed.
func (w *World) jostle(moving int) {
	a := &w.props.items[moving]
	for i := range w.props.items {
		b := &w.props.items[i]
		if reach := a.Kind.Radius + b.Kind.Radius; i != moving && a.At.Within(reach, b.At) {
			ofA, ofB := impulse(a.body(), b.body(), min(a.Kind.Bounce, b.Kind.Bounce))
			a.Velocity, b.Velocity = a.Velocity.Add(ofA), b.Velocity.Add(ofB)
			a.At = w.Move(a.At, b.At.PushOut(a.At, reach), a.Kind.Radius)
		}
	}
}

// clearProps moves aside those that a new building stands on.
func (w *World) clearProps(site geom.Box) {
	for i, p := range w.props.items {
		if site.Dist(p.At) < p.Kind.Radius {
			w.props.edit(i).At, _ = w.grid.NearestFree(site.PushOut(p.At, p.Kind.Radius))
		}
	}
}
