package together

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/session/link"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/nettest"
	"pedalvale/internal/testkit/playtest"
)

var saveTrials = flag.Int("saves", 25, "how many damaged saves to give a guest")

func withOrders(number uint32, orders ...order) encoded {
	return encode(fromGuest{Moves: []move{{Number: number, Doing: sim.Playing, Orders: orders}}})
}

func TestABadMessageDropsOnlyItsSender(t *testing.T) {
	t.Parallel()
	g, good := newPair(t, nettest.Weather{})
	var flood []encoded
	for n := range uint32(20) {
		flood = append(flood, withOrders(n+1, slices.Repeat([]order{{Kind: plain}}, mostOrders)...))
	}
	for name, messages := range map[string][]encoded{
		"not CBOR":          {encoded("GET / HTTP/1.1")},
		"empty":             {encoded{}},
		"a second hello":    {encode(fromGuest{Hello: new(hello)})},
		"a wild stick":      {encode(fromGuest{Moves: []move{{Number: 1, Steer: -128}}})},
		"a wild power":      {encode(fromGuest{Moves: []move{{Number: 1, Power: 30000}}})},
		"no such order":     {withOrders(1, order{Kind: 200})},
		"no such building":  {withOrders(1, order{Kind: build, Text: "castle"})},
		"not a number":      {withOrders(1, order{Kind: takeDown, At: geom.Vec2{X: math.NaN()}})},
		"a negative level":  {withOrders(1, order{Kind: setProfile, Profile: profile{Level: -1}})},
		"an endless ride":   {withOrders(1, order{Kind: follow, Text: "easy", Number: 1 << 40})},
		"the host's order":  {withOrders(1, order{Kind: permit, Number: 1})},
		"a flood of orders": flood,
	} {
		l := playtest.Must(g.net.call(t.Context()))
		l.Send(encode(fromGuest{Hello: &hello{Name: "\x1b[2JEve"}}))
		g.run(0.2)
		if g.hosting.game.Headcount() != 3 || g.host.now.Group.Names[2] != "[2JEve" {
			t.Fatalf("%s: the riders are %q", name, g.host.now.Group.Names)
		}
		for _, message := range messages {
			l.Send(message)
		}
		g.run(0.2)
		if _, err := l.Receive(); reasonOf(err) != link.Misbehaved || g.hosting.game.Headcount() != 2 {
			t.Errorf("%s: the sender got %v", name, err)
		}
	}
	g.run(1)
	if tally := good.Tally(); good.lost != nil || tally.Resyncs > 0 || tally.CheckedTicks < 5*second {
		t.Errorf("the other guest has %+v", tally)
	}
}

func TestAGuestMovesOnlyThemselves(t *testing.T) {
	t.Parallel()
	g, guest := newPair(t, nettest.Weather{})
	guest.isAsleep = true
	guest.host.send(sim.Input{Player: g.host.now.Player, Doing: sim.Playing, Orders: []sim.Order{sim.StartPlanning{}}})
	g.run(0.2)
	if g.host.now.State == play.InsertBuilding || g.hosting.game.Player(1).Stance != sim.Planning {
		t.Errorf("the host is in the state %v", g.host.now.State)
	}
}

func TestABadStepLosesTheHostAndNotTheRide(t *testing.T) {
	t.Parallel()
	for name, bad := range map[string]step{
		"no such rider": {Moves: []move{{Player: 7}}}, "twice": {Moves: []move{{}, {}}}, "no one leaves": {Leaving: []sim.PlayerID{-3}},
		"a crowd": {Joining: make([]profile, 20)},
	} {
		g, guest := newPair(t, nettest.Weather{})
		g.run(1)
		g.host.isAsleep = true
		bad.Tick = g.hosting.game.Tick() + 1
		g.hosting.guests[0].link.Send(encode(fromHost{Steps: []step{bad}}))
		g.run(0.5)
		if now := guest.now; guest.lost == nil || guest.lost.Reason != link.Misbehaved || now.State != play.Paused || !now.Demand.Release {
			t.Errorf("%s: the guest is %v, having lost the host by %v", name, now.State, guest.lost)
		}
	}
}

func packed(state []byte) []byte {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	_, _ = packer.Write(state)
	packer.Close()
	return out.Bytes()
}

// Each trial changes one number in a save. The guest must refuse it, or ride in it within their limits, or end their ride.
func TestNoSaveFromAHostCrashesAGuest(t *testing.T) {
	t.Parallel()
	g, honest := newPair(t, nettest.Weather{})
	g.run(5)
	state := playtest.Must(json.Marshal(g.hosting.game.Save()))
	rides := bytes.Index(state, []byte(`"rides":`))
	numbers := regexp.MustCompile(`":-?[\d.]+`).FindAllIndex(state[rides:], -1)
	chance := rand.New(rand.NewPCG(27, 1))
	refused := 0
	for range *saveTrials {
		at, wild := numbers[chance.IntN(len(numbers))], []string{"-1", "0", "9", "255", "4000000000", "1e300"}[chance.IntN(6)]
		changed := slices.Concat(state[:rides+at[0]+2], []byte(wild), state[rides+at[1]:])
		c := &connection{link: playtest.Must(g.net.call(t.Context())), copyOf: new(*honest.host.copyOf), player: 1}
		guest := &Guest{own: setupFor(config.Rider{Level: 60}), host: c}
		err := func() (err error) {
			defer refuseOnPanic(&err)
			return c.takeSave(packed(changed))
		}()
		if err != nil || guest.sit() != nil {
			refused++
			continue
		}
		guest.goAlone()
		r := rider{step: guest.Step, now: guest.last}
		for range second {
			r.tick()
		}
		if target := float64(r.now.Demand.Target); guest.Seat.Limits().Ceiling != 72 || math.IsNaN(target) || r.now.Ride.Distance > 60 {
			t.Errorf("after %s%s: %+v, and %v m", state[rides+at[0]-20:rides+at[0]+2], wild, r.now.Demand, r.now.Ride.Distance)
		}
	}
	if refused == 0 || refused == *saveTrials {
		t.Errorf("%d were refused", refused)
	}
}

// FuzzFromGuest plays whatever the host accepts.
func FuzzFromGuest(f *testing.F) {
	hosting := newHosting(f, setupFor(config.Rider{}), func() Link { return nil })
	hosting.game.Step(sim.Frame{Joining: make([]config.Rider, 1)})
	at := hosting.game.Village().Green()
	f.Add([]byte(encode(fromGuest{Hello: &hello{Name: "Ben", Profile: profile{Level: 60}}})))
	f.Add([]byte(encode(fromGuest{Agreed: 1, WantsSave: true})))
	for kind := range plain + orderKind(len(plainOrders)) {
		f.Add([]byte(withOrders(1, order{Kind: kind, Text: "cabin", Number: 1, At: at, Heading: 1, Slot: "bell", Profile: profile{Level: 60}})))
	}
	f.Add([]byte(withOrders(1, order{Kind: follow, Text: "hills", Number: 10, Skip: 30})))
	f.Fuzz(func(_ *testing.T, data []byte) {
		message, err := parseFromGuest(data)
		v := newVisitor(nil)
		v.player = 1
		if message.Hello == nil {
			v.hello = new(hello)
		}
		if err == nil && v.take(&message, hosting.game) == nil {
			hosting.step(new(v.nextMove()), nil)
		}
	})
}

// FuzzFromHost plays whatever steps a guest accepts.
func FuzzFromHost(f *testing.F) {
	v := newHosting(f, setupFor(config.Rider{}), nil).valley
	f.Add([]byte(encode(fromHost{Steps: []step{{Joining: []profile{{Level: 60}}, Moves: []move{{Doing: sim.Playing, Cadence: 80, Power: 90}}, Check: 7}}})))
	f.Add([]byte(encode(fromHost{Steps: []step{{Leaving: []sim.PlayerID{1}}, {Moves: []move{{Orders: []order{{Kind: recall, Recall: new(sim.Recall)}}}}}}})))
	f.Add([]byte(encode(fromHost{Welcome: &welcome{Settings: "load: {gears: 3}"}, Save: packed([]byte("{}"))})))
	f.Fuzz(func(_ *testing.T, data []byte) {
		message, err := parseFromHost(data)
		if err != nil {
			return
		}
		if message.Welcome != nil {
			_, _ = welcomed(message.Welcome, v.setup)
		}
		for _, s := range message.Steps {
			s.Tick = v.game.Tick() + 1
			_ = v.play(&s)
		}
	})
}
