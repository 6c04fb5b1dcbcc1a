package sim_test

import (
	"fmt"
	"math"
	"math/rand/v2"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
)

// bot makes up frames that follow each player's goal, with every kind of order thrown in at random.
type bot struct {
	game    *sim.Game
	setup   sim.Setup
	dice    *rand.Rand
	players int
	// spells have what each player is doing for now, but no orders.
	spells        []sim.Input
	hasJustJoined bool
}

func newBot(g *sim.Game, setup sim.Setup, seed uint64, players int) *bot {
	return &bot{game: g, setup: setup, dice: rand.New(rand.NewPCG(seed, 1)), players: players, spells: make([]sim.Input, players)}
}

// every is true in one tick of so many seconds, on average.
func (b *bot) every(seconds float64) bool { return b.dice.Float64() < gametime.TickSeconds/seconds }

// next returns a frame, and where to set some players down before it. Those hops stand for minutes of riding.
func (b *bot) next() (frame sim.Frame, hops map[sim.PlayerID]geom.Vec2) {
	hops = map[sim.PlayerID]geom.Vec2{}
	b.hasJustJoined = int(b.game.NextPlayer()) < b.players && b.every(30)
	if b.hasJustJoined {
		frame.Joining = []config.Rider{{Level: 180, Ceiling: 200, Weight: 90}}
		if b.dice.IntN(3) > 0 { // everyone rests, so the village stands still
			return frame, nil
		}
	}
	if b.every(120) {
		frame.Rules = &sim.Rules{Villagers: b.setup.Rules, Goats: b.setup.Goats}
	}
	for id := range b.game.NextPlayer() {
		p := b.game.Player(id)
		input := b.input(p)
		frame.Inputs = append(frame.Inputs, input)
		if input.Doing == sim.Playing && b.every(2.5) {
			hops[id], _ = b.game.Village().World.Grid().NearestFree(p.Goal.At.Add(geom.Spiral(b.dice.IntN(12))))
		}
	}
	return frame, hops
}

func (b *bot) input(p *sim.Player) sim.Input {
	spell := &b.spells[p.ID]
	if b.every(1) {
		*spell = b.newSpell()
	}
	input := *spell
	input.Player = p.ID
	input.Steer = geom.Clamp(2*geom.Wrap(p.Goal.At.Sub(p.At).Heading()-p.Heading), -1, 1)
	if b.every(4) {
		input.Shift = 2*b.dice.IntN(2) - 1
	}
	input.Orders = append(b.ownOrders(p), b.valleyOrders(p)...)
	return input
}

func (b *bot) newSpell() sim.Input {
	spell := sim.Input{Doing: sim.Playing, Eased: b.dice.IntN(20) == 0, Assist: sim.Assist(b.game.Tick() / 600 % 4 % 3)}
	spell.Reading = hw.Reading{
		Cadence: hw.Measured(hw.RPM(50 + b.dice.IntN(50))),
		Power:   hw.Measured(hw.Watts(40 + b.dice.IntN(150))),
		Pulse:   hw.Measured(hw.BPM(90 + b.dice.IntN(70))),
	}
	switch b.dice.IntN(20) {
	case 0:
		spell.Doing = sim.Resting
	case 1:
		spell.Doing = sim.Cycling
	case 2:
		spell.Reading = hw.Reading{}
	case 3:
		spell.Brake = 1
	}
	return spell
}

var botPlans = []coach.Plan{
	{},
	{Calibrate: true},
	{Shaped: coach.ShapedRide{Minutes: 10, Shape: coach.Intervals}},
	{Workout: &workout.Workout{Name: "Course", Steps: []workout.Step{{Kind: workout.Grade, Seconds: 20, Metres: 90, GradePct: 4}}}},
	{Pulse: coach.Zone{Low: 110, High: 130}},
	{Workout: &workout.Workout{Name: "Short", Steps: []workout.Step{{Kind: workout.Watts, Seconds: 5, From: 80, To: 160}}}},
	{Workout: &workout.Workout{Name: "Long", Steps: []workout.Step{{Kind: workout.Share, Seconds: 40, From: 0.5, To: 1}}}},
}

func (b *bot) ownOrders(p *sim.Player) (orders []sim.Order) {
	if b.every(20) {
		orders = append(orders, sim.Follow{Plan: botPlans[b.dice.IntN(len(botPlans))]})
	}
	if b.every(60) {
		orders = append(orders, sim.SetProfile{Profile: config.Rider{Level: hw.Watts(100 + b.dice.IntN(100)), Weight: 70}})
	}
	if b.every(60) {
		orders = append(orders, sim.Learn{Lesson: fmt.Sprint(b.dice.IntN(5))})
	}
	if len(p.Races) > 0 && p.Racing.Track == nil && b.every(40) {
		orders = append(orders, sim.Rematch{Finish: p.Races[0].To})
	}
	return orders
}

func (b *bot) valleyOrders(p *sim.Player) []sim.Order {
	isPlanning := p.Stance == sim.Planning
	switch {
	case p.Stance == sim.Prompted && b.every(0.5):
		return []sim.Order{sim.Act{}}
	case !isPlanning && (b.every(15) || p.Goal.Aim == sim.ToBuild && b.every(2)):
		return []sim.Order{sim.StartPlanning{}}
	case isPlanning && b.every(0.4):
		return []sim.Order{sim.Build{Site: b.site(p)}}
	case isPlanning && b.every(3):
		structures := b.game.Village().World.Structures()
		return []sim.Order{sim.TakeDown{At: structures[b.dice.IntN(len(structures))].At}}
	case isPlanning && b.every(2.5):
		return []sim.Order{sim.Undo{At: p.At}}
	case isPlanning && b.every(4):
		return []sim.Order{sim.StopPlanning{}}
	}
	return nil
}

func (b *bot) site(p *sim.Player) sim.Site {
	blueprints := b.game.Blueprints()
	kind := b.setup.Catalogue.Kind(p.Suggested)
	if kind == nil || b.dice.IntN(2) == 0 {
		kind = blueprints[b.dice.IntN(len(blueprints))]
	}
	return sim.Site{Kind: kind, At: p.At.Add(geom.Spiral(b.dice.IntN(200)).Scale(2)), Heading: b.dice.Float64() * math.Pi}
}
