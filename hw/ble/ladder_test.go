package ble

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
	"pedalvale/internal/testkit/fakebluez"
)

func reading(characteristic string, value ...byte) fakebluez.Quirks {
	return fakebluez.Quirks{Values: map[string][]byte{characteristic: value}}
}

func TestTheLadderFindsHowABikeTakesItsLoad(t *testing.T) {
	byWatts := func(r hw.Range) hw.Status { return hw.Status{Drive: hw.ByWatts, Range: r} }
	levels := func(n int) hw.Status { return hw.Status{Drive: hw.ByLevel, Levels: n} }
	usual, byHand := byWatts(hw.Range{Min: 25, Max: 400, Step: 5}), hw.Status{Drive: hw.ByHand}
	zeros, boasts := reading(packet.MachineFeatures, make([]byte, 8)...), reading(packet.MachineFeatures, 2, 0, 0, 0, 0x0C, 0x20, 0, 0)
	onPower := func(result int, above byte) fakebluez.Quirks {
		q := boasts
		q.Answer = func(c []byte) int {
			if c[0] == packet.SetPower && c[1] > above {
				return result
			}
			return 0
		}
		return q
	}
	type load = fakebluez.Load
	for name, c := range map[string]struct {
		kind   fakebluez.Kind
		quirks fakebluez.Quirks
		want   hw.Status
		holds  load
	}{
		"power":                  {fakebluez.PowerBike, plain, usual, load{Watts: 100}},
		"power range of zeros":   {fakebluez.PowerBike, reading(packet.PowerRange, 0, 0, 0, 0, 0, 0), usual, load{Watts: 100}},
		"power step of zero":     {fakebluez.PowerBike, reading(packet.PowerRange, 30, 0, 250, 0, 0, 0), byWatts(hw.Range{Min: 30, Max: 250, Step: 1}), load{Watts: 100}},
		"minimum refused":        {fakebluez.PowerBike, reading(packet.PowerRange, 0, 0, 0x90, 1, 5, 0), usual, load{Watts: 100}},
		"top refused":            {fakebluez.PowerBike, onPower(3, 75), byWatts(hw.Range{Min: 25, Max: 75, Step: 5}), load{Watts: 75}},
		"only the minimum taken": {fakebluez.PowerBike, onPower(2, 25), byHand, load{Watts: 25}},
		"needs a start":          {fakebluez.PowerBike, fakebluez.Quirks{NeedsStart: true}, usual, load{Watts: 100}},
		"levels":                 {fakebluez.LevelBike, plain, levels(24), load{Level: 7}},
		"levels in one byte":     {fakebluez.LevelBike, fakebluez.Quirks{ResistanceBytes: 1}, levels(24), load{Level: 7}},
		"levels in two bytes":    {fakebluez.LevelBike, fakebluez.Quirks{ResistanceBytes: 2}, levels(24), load{Level: 7}},
		"whole levels":           {fakebluez.LevelBike, fakebluez.Quirks{WholeLevels: true, ResistanceBytes: 1}, levels(24), load{Level: 7}},
		"whole levels unshown":   {fakebluez.LevelBike, fakebluez.Quirks{WholeLevels: true, HidesLevel: true}, levels(24), load{Level: 7}},
		"tenths, never refused":  {fakebluez.LevelBike, fakebluez.Quirks{Clamps: true}, levels(24), load{Level: 7}},
		"tenths with no sign":    {fakebluez.LevelBike, fakebluez.Quirks{Clamps: true, HidesLevel: true}, levels(24), load{Level: 1}},
		"level range of zeros":   {fakebluez.LevelBike, reading(packet.ResistanceRange, 0, 0, 0, 0, 0, 0), levels(10), load{Level: 7}},
		"fine levels thinned":    {fakebluez.LevelBike, reading(packet.ResistanceRange, 15, 0, 240, 0, 1, 0), levels(46), load{Level: 4.5}},
		"simulation":             {fakebluez.SimulationBike, plain, levels(21), load{Grade: 3}},
		"read-only":              {fakebluez.ReadOnlyBike, plain, byHand, load{}},
		"no targets":             {fakebluez.PowerBike, reading(packet.MachineFeatures, 2, 0, 0, 0, 0, 0, 0, 0), byHand, load{}},
		"zero features, power":   {fakebluez.PowerBike, zeros, usual, load{Watts: 100}},
		"zero features, levels":  {fakebluez.LevelBike, zeros, levels(24), load{Level: 7}},
		"boasts, simulation":     {fakebluez.SimulationBike, boasts, levels(21), load{Grade: 3}},
		"power fails":            {fakebluez.LevelBike, onPower(4, 0), levels(24), load{Level: 7}},
		"power not permitted":    {fakebluez.LevelBike, onPower(5, 0), levels(24), load{Level: 7}},
		"power unanswered":       {fakebluez.LevelBike, onPower(fakebluez.NoAnswer, 0), levels(24), load{Level: 7}},
		"supports nothing":       {fakebluez.PowerBike, answering(2), byHand, load{}},
		"never gives control":    {fakebluez.PowerBike, answering(5), byHand, load{}},
		"never answers":          {fakebluez.PowerBike, answering(fakebluez.NoAnswer), byHand, load{}},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, c.kind, c.quirks, func(r *rig) {
				r.ride(hw.Load{Watts: 100, Level: 7}, time.Minute)
				got, held := r.bike.Status(), r.Load()
				c.want.Live, c.want.Reading, held.At = true, got.Reading, time.Time{}
				if got != c.want || held != c.holds || got.Reading.Cadence.Value != 80 {
					r.Errorf("status %+v, holding %+v\nwrote %s", got, held, hexOf(r.Writes()))
				}
				if slices.ContainsFunc(r.Loads(), func(l load) bool { return l.Level > c.holds.Level }) {
					r.Errorf("overshot: %s", hexOf(r.Writes()))
				}
				if err := r.bike.Close(); err != nil || r.Load().Watts > max(25, float64(got.Range.Min)) || r.Load().Level > 1.5 || r.Load().Grade > 0 {
					r.Errorf("Close gave %v and left %+v", err, r.Load())
				}
			})
		})
	}
}

func TestProbingSendsOnlyMinimums(t *testing.T) {
	simulate(t, fakebluez.SimulationBike, reading(packet.MachineFeatures, make([]byte, 8)...), func(r *rig) {
		r.expect("live", hw.Load{Watts: 300, Level: 20}, 5*time.Second, r.live)
		if got := hexOf(r.Writes()); !strings.HasPrefix(got, "00 | 07 | 05 19 00 | 04 01 00 | 11 00 00 00 00 28 33") {
			r.Errorf("wrote %s", got)
		}
	})
}

func TestABikeThatGivesControlLateIsDriven(t *testing.T) {
	simulate(t, fakebluez.PowerBike, answering(5), func(r *rig) {
		r.expect("live and read-only", watts(60), 10*time.Second, r.live)
		r.With(plain)
		r.climbTo(60)
		r.expectGentle(0)
	})
}

func TestOneByteLevelsStopWhereTheByteDoes(t *testing.T) {
	rungs := resistanceRungs([]byte{10, 0, 0x40, 1, 10, 0}) // 1.0 to 32.0
	narrow := rungs[len(rungs)-1]
	if got := hexOf([][]byte{narrow.command(narrow.value(narrow.notchFor(hw.Load{Level: 32})))}); got != "04 FA" {
		t.Errorf("the top level is %s", got)
	}
}

func TestTenthsAreGivenUpIfTheLevelShownLeaps(t *testing.T) {
	simulate(t, fakebluez.LevelBike, fakebluez.Quirks{Clamps: true}, func(r *rig) {
		r.expect("tenths are sent", hw.Load{Level: 3}, 20*time.Second, func() bool { return strings.HasSuffix(hexOf(r.Writes()), "04 0A 00") })
		r.With(fakebluez.Quirks{WholeLevels: true})
		r.ride(hw.Load{Level: 3}, 4*time.Second)
		if _, high := r.until(hw.Load{Level: 3}, time.Minute, func() bool { return r.Load().Level > 3 }); high {
			r.Errorf("wrote %s", hexOf(r.Writes()))
		}
	})
}

// leftAt has another program leave the bike at a value of resistance.
func (r *rig) leftAt(value int) {
	l := r.Connect(r.interval)
	defer l.Close(r.Context())
	point, err := openFTMSPoint(r.Context(), l)
	if err != nil {
		r.Fatal(err)
	}
	point.exchange(r.Context(), []byte{packet.RequestControl}, answerWithin)
	point.exchange(r.Context(), packet.WideResistanceCommand(value), answerWithin)
}

func TestALevelLeftByADeadProgramIsDroppedInEitherUnits(t *testing.T) {
	for name, c := range map[string]struct {
		quirks fakebluez.Quirks
		left   int
	}{
		"tenths, low values ignored": {fakebluez.Quirks{IgnoresLow: true}, 150},
		"tenths, at the tenth level": {fakebluez.Quirks{IgnoresLow: true}, 100},
		"tenths, clamped":            {fakebluez.Quirks{Clamps: true}, 150},
		"whole levels":               {fakebluez.Quirks{WholeLevels: true}, 15},
	} {
		for how, drop := range map[string]func(*rig){
			"by a release": func(r *rig) {
				if err := r.radio.Release(context.Background(), bikeAddress, Options{}, Manner{}, false); err != nil {
					r.Error(err)
				}
			},
			"in a menu": func(r *rig) { r.ride(hw.Load{}, 6*time.Second) },
			"in a ride": func(r *rig) { r.ride(hw.Load{Level: 2}, 6*time.Second) },
		} {
			t.Run(name+" "+how, func(t *testing.T) {
				simulate(t, fakebluez.LevelBike, c.quirks, func(r *rig) {
					r.leftAt(c.left)
					drop(r)
					if since := r.Loads()[1:]; len(since) == 0 || slices.ContainsFunc(since, func(l fakebluez.Load) bool { return l.Level > 2 }) {
						r.Errorf("loads %v\nwrote %s", r.Loads(), hexOf(r.Writes()))
					}
				})
			})
		}
	}
}

func TestAWholeLevelBikeWhoseDisplayIsStuckHearsTenthsOnceAndBriefly(t *testing.T) {
	simulate(t, fakebluez.LevelBike, fakebluez.Quirks{WholeLevels: true, HidesLevel: true}, func(r *rig) {
		for range 30 {
			r.Notify(packet.BikeData, 0x21, 0, 20, 0)
			r.ride(hw.Load{}, time.Second)
		}
		var heavy time.Duration
		for loads := r.Loads(); len(loads) > 1; loads = loads[1:] {
			if loads[0].Level > 1 {
				heavy += loads[1].At.Sub(loads[0].At)
			}
		}
		if heavy != roundTrip || r.Load().Level != 1 {
			r.Errorf("heavy for %v: %s", heavy, hexOf(r.Writes()))
		}
	})
}
