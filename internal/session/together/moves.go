package together

import (
	"errors"
	"fmt"
	"math"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim"
)

// move is one player's [sim.Input] in small whole numbers. Every computer, theirs too, plays what it rounds to.
type move struct {
	_ struct{} `cbor:",toarray"`
	// Number counts a guest's moves from 1. The host repeats one whose successor is late.
	Number uint32
	Player sim.PlayerID
	Doing  sim.Doing
	Assist sim.Assist
	// These are in hundredths.
	Steer, Forward, Brake int8
	Shift                 int8
	// A reading is negative if it is unknown.
	Cadence, Power, Pulse  int16
	Practice, WantsPartner bool
	Orders                 []order
}

// The most that a reading may be.
const mostCadence, mostPower, mostPulse = 300, 5000, 300

func moveOf(in sim.Input) move {
	hundredths := func(share float64) int8 { return int8(math.Round(100 * geom.Clamp(share, -1, 1))) }
	m := move{
		Player: in.Player, Doing: in.Doing, Assist: in.Assist, Shift: int8(in.Shift), Practice: in.Practice, WantsPartner: in.WantsPartner,
		Steer: hundredths(in.Steer), Forward: hundredths(max(0, in.Forward)), Brake: hundredths(max(0, in.Brake)),
		Cadence: whole(in.Reading.Cadence, mostCadence), Power: whole(in.Reading.Power, mostPower), Pulse: whole(in.Reading.Pulse, mostPulse),
	}
	for _, o := range in.Orders {
		m.Orders = append(m.Orders, orderOf(o))
	}
	return m
}

func whole[T ~float64](m hw.Measure[T], most float64) int16 {
	if !m.Known {
		return -1
	}
	return int16(math.Round(geom.Clamp(float64(m.Value), 0, most)))
}

func measure[T ~float64](n int16) hw.Measure[T] {
	if n < 0 {
		return hw.Measure[T]{}
	}
	return hw.Measured(T(n))
}

// held returns the move without its presses, for a tick whose own has not come.
func (m move) held() move {
	m.Shift = 0
	m.Orders = nil
	return m
}

// controls returns the input without its orders.
func (m *move) controls() sim.Input {
	return sim.Input{
		Player: m.Player, Doing: m.Doing, Assist: m.Assist, Shift: int(m.Shift), Practice: m.Practice, WantsPartner: m.WantsPartner,
		Steer: float64(m.Steer) / 100, Forward: float64(m.Forward) / 100, Brake: float64(m.Brake) / 100,
		Reading: hw.Reading{Cadence: measure[hw.RPM](m.Cadence), Power: measure[hw.Watts](m.Power), Pulse: measure[hw.BPM](m.Pulse)},
	}
}

// inputFor refuses what no seat at the game could have given.
func (m *move) inputFor(g *sim.Game) (sim.Input, error) {
	in := m.controls()
	switch {
	case m.Doing > sim.Cycling || m.Assist > sim.HandsFree:
		return in, errors.New("a move is of no known sort")
	case max(m.Steer, m.Forward, m.Brake) > 100 || m.Steer < -100 || min(m.Forward, m.Brake) < 0 || m.Shift < -1 || m.Shift > 1:
		return in, errors.New("a control is past its travel")
	case m.Cadence > mostCadence || m.Power > mostPower || m.Pulse > mostPulse:
		return in, errors.New("a reading is past belief")
	case len(m.Orders) > mostOrders:
		return in, fmt.Errorf("a move has more than %d orders", mostOrders)
	}
	for i := range m.Orders {
		o, err := m.Orders[i].orderFor(g)
		if err != nil {
			return in, err
		}
		in.Orders = append(in.Orders, o)
	}
	return in, nil
}

func (p profile) rider() (config.Rider, error) {
	r := config.Rider{Level: hw.Watts(p.Level), Cadence: hw.RPM(p.Cadence), Ceiling: hw.Watts(p.Ceiling), WeeklyMinutes: p.WeeklyMinutes}
	return r, r.Check()
}
