package together

import (
	"errors"
	"fmt"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/village"
)

// order is a [sim.Order]. Its Kind says which of the other fields are set.
type order struct {
	Kind    orderKind   `cbor:"1,keyasint"`
	Text    string      `cbor:"2,keyasint,omitempty"`
	Number  int         `cbor:"3,keyasint,omitempty"`
	At      geom.Vec2   `cbor:"4,keyasint,omitzero"`
	Heading float64     `cbor:"5,keyasint,omitempty"`
	Slot    story.Slot  `cbor:"6,keyasint,omitempty"`
	Skip    int64       `cbor:"7,keyasint,omitempty"`
	Profile profile     `cbor:"8,keyasint,omitzero"`
	Recall  *sim.Recall `cbor:"9,keyasint,omitempty"`
}

type orderKind uint8

// The kinds from plain on have no fields, and are in the order of plainOrders.
const (
	setProfile orderKind = iota
	follow
	rematch
	recall
	wear
	learn
	nameTown
	introduce
	permit
	build
	choose
	shutter
	takeDown
	undo
	plain
)

var plainOrders = []sim.Order{sim.Act{}, sim.Ring{}, sim.StartPlanning{}, sim.StopPlanning{}, sim.Decline{}, sim.StartRoad{}, sim.FinishRoad{}}

func orderOf(of sim.Order) order {
	switch o := of.(type) {
	case sim.SetProfile:
		return order{Kind: setProfile, Profile: profileOf(o.Profile)}
	case sim.Follow:
		return order{Kind: follow, Text: string(o.Plan.Shaped.Shape), Number: o.Plan.Shaped.Minutes, Skip: o.Plan.Skip}
	case sim.Rematch:
		return order{Kind: rematch, At: o.Finish}
	case sim.Recall:
		return order{Kind: recall, Recall: &o}
	case sim.Wear:
		return order{Kind: wear, Text: o.Gift, Slot: o.Slot}
	case sim.Learn:
		return order{Kind: learn, Text: o.Lesson}
	case sim.NameTown:
		return order{Kind: nameTown, Text: o.Name}
	case sim.Introduce:
		return order{Kind: introduce, Text: o.Name}
	case sim.Permit:
		if o.TakingDown {
			return order{Kind: permit, Number: 1}
		}
		return order{Kind: permit}
	case sim.Build:
		return order{Kind: build, Text: o.Site.Kind.ID, At: o.Site.At, Heading: o.Site.Heading}
	case sim.Choose:
		return order{Kind: choose, Number: o.Plan}
	case sim.Shutter:
		return order{Kind: shutter, At: o.At}
	case sim.TakeDown:
		return order{Kind: takeDown, At: o.At}
	case sim.Undo:
		return order{Kind: undo, At: o.At}
	}
	return order{Kind: plain + orderKind(slices.Index(plainOrders, of))}
}

// isOwners is true of an order that no guest's seat gives.
func (o order) isOwners() bool {
	return o.Kind == recall || o.Kind == learn || o.Kind == nameTown || o.Kind == permit
}

func (o *order) orderFor(g *sim.Game) (sim.Order, error) {
	const widestTurn = 7 // radians
	w := g.Village().World
	at := o.At
	if !village.IsOn(w.Land(), at) { // as a cursor can be, at the edge
		at = geom.Vec2{X: geom.Clamp(at.X, 0, w.Land().Extent()), Z: geom.Clamp(at.Z, 0, w.Land().Extent())}
	}
	switch o.Kind {
	case setProfile:
		rider, err := o.Profile.rider()
		return sim.SetProfile{Profile: rider}, err
	case follow:
		return o.plan()
	case rematch:
		return sim.Rematch{Finish: at}, nil
	case recall:
		if o.Recall == nil {
			return nil, errors.New("an order recalls nothing")
		}
		return *o.Recall, nil
	case wear:
		return sim.Wear{Slot: o.Slot, Gift: o.Text}, nil
	case learn:
		return sim.Learn{Lesson: o.Text}, nil
	case nameTown:
		return sim.NameTown{Name: o.Text}, nil
	case introduce:
		return sim.Introduce{Name: o.Text}, nil
	case permit:
		return sim.Permit{TakingDown: o.Number != 0}, nil
	case build:
		kind := w.Catalogue().Kind(o.Text)
		if kind == nil || o.Heading < -widestTurn || o.Heading > widestTurn {
			return nil, fmt.Errorf("there is no building %.40q, or no such heading", o.Text)
		}
		return sim.Build{Site: sim.Site{Kind: kind, At: at, Heading: o.Heading}}, nil
	case choose:
		return sim.Choose{Plan: o.Number}, nil
	case shutter:
		return sim.Shutter{At: at}, nil
	case takeDown:
		return sim.TakeDown{At: at}, nil
	case undo:
		return sim.Undo{At: at}, nil
	}
	if int(o.Kind-plain) >= len(plainOrders) {
		return nil, fmt.Errorf("there is no order %d", o.Kind)
	}
	return plainOrders[o.Kind-plain], nil
}

func (o *order) plan() (sim.Order, error) {
	const latest = 2 * coach.LongestRide * 60 // seconds
	ride := coach.ShapedRide{Shape: coach.Shape(o.Text), Minutes: o.Number}
	if ride == (coach.ShapedRide{}) {
		return sim.Follow{}, nil
	}
	if !slices.Contains(coach.Shapes, ride.Shape) || ride.Minutes < coach.ShortestRide || ride.Minutes > coach.LongestRide || o.Skip < 0 || o.Skip > latest {
		return nil, errors.New("a ride has no known shape or length")
	}
	return sim.Follow{Plan: coach.Plan{Shaped: ride, Skip: o.Skip}}, nil
}
