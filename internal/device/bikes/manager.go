// Package bikes is where the bikes are kept: it finds them, opens one with its
// sensors, exchanges it for another, and remembers the choice.
package bikes

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/device/guardian"
	"pedalvale/internal/device/report"
)

// Options say what to open, and who for.
type Options struct {
	Bike config.Bike
	// TopLevel, unless 0, is a limit that the menus cannot raise.
	TopLevel int
	DataDir  string
	Finder   *Finder
	Guardian *guardian.Guardian
	// Notice tells the person of something that does not end the ride.
	Notice func(format string, args ...any)

	// Menus means that a person is at the screen, who can be shown what is being waited for.
	Menus bool
	// Asks means that a rider is at the Start menu, who can be asked about the [Manager.Offers].
	Asks bool
	// Bot means that no person plays, so no bike is taken that was not named or remembered.
	Bot bool
	// Strict takes only a bike that is named or remembered, and never falls back to the built-in one.
	Strict bool
	// Trial is a look at a bike and not a ride: nothing is remembered but how to release it, and an unconfirmed dialect will do.
	Trial bool
	// ToRelease means that the bike is opened only to drop a load from before. It is sent its minimum
	// even if it never answers, and even if a stopped process has it.
	ToRelease bool
	// Report may be nil. It is shown all that passes to and from the bike.
	Report *report.Report
}

// Manager is one [hw.Bike] made of the bike in use and its sensors. It is safe for concurrent use.
type Manager struct {
	options Options
	ctx     context.Context
	close   func() error
	// background is the search, and devices that are being closed.
	background sync.WaitGroup
	settled    chan struct{}
	wake       chan struct{}
	writing    sync.Mutex

	mu      sync.Mutex
	memory  Memory
	choice  Choice
	bike    hw.Bike
	sensors []sensor
	// seek picks the bike from what a search finds. It is nil once there is one.
	seek seeker
	// sought is the dialect of a bike that was named without its port.
	sought []Named
	// soughtOnBluetooth is the same for a Bluetooth bike. Its Kind is empty if there is none.
	soughtOnBluetooth Named
	// passedOver are the ports and addresses that are not offered again in this run.
	passedOver []string
	// awaitsPort means that a port has been accepted, and has yet to be asked.
	awaitsPort bool
	endRound   context.CancelFunc
	looking    Looking
	unreleased error // of the bikes put away, those that may hold a load
}

// Open returns without waiting for any device to answer, unless it must ask a port what is on it.
func Open(ctx context.Context, o Options) (*Manager, error) {
	s := &Manager{options: o, settled: make(chan struct{}), wake: make(chan struct{}, 1), bike: absent("Looking for a bike"), endRound: func() {}}
	var stop context.CancelFunc
	s.ctx, stop = context.WithCancel(ctx)
	s.close = sync.OnceValue(func() error {
		stop()
		return s.putAllAway()
	})
	var err error
	if s.memory, err = MemoryFile(o.DataDir).Read(); err != nil {
		o.Notice("no bike is remembered, because of this: %v", err)
	}
	if err := s.openFirst(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	s.background.Go(s.search)
	return s, nil
}

// Settled is closed once the first search for a bike, if there is one, has ended.
func (s *Manager) Settled() <-chan struct{} { return s.settled }

// Status is the bike's, with its sensors' readings.
func (s *Manager) Status() hw.Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	status := s.bike.Status()
	if s.tuning().IgnorePower {
		status.Reading.Power = hw.Measure[hw.Watts]{}
	}
	for _, each := range s.sensors {
		status = status.WithSensor(each.device.Status())
	}
	return status
}

// TakeArrivals returns the bike's and its sensors', oldest first.
func (s *Manager) TakeArrivals() []hw.Arrival {
	s.mu.Lock()
	defer s.mu.Unlock()
	all := s.bike.TakeArrivals()
	for i := range all {
		all[i].Reading.Power = all[i].Reading.Power.If(!s.tuning().IgnorePower)
	}
	for _, each := range s.sensors {
		for _, a := range each.device.TakeArrivals() {
			a.Sensor = each.Title()
			all = append(all, a)
		}
	}
	slices.SortStableFunc(all, func(a, b hw.Arrival) int { return a.At.Compare(b.At) })
	return all
}

// SetLoad goes to the bike in use.
func (s *Manager) SetLoad(load hw.Load) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.bike.SetLoad(load)
}

// Pedal turns the built-in bike's pedals, if that is in use.
func (s *Manager) Pedal(toward hw.RPM, d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if sim, inUse := s.bike.(*simbike.Bike); inUse {
		sim.Pedal(toward, d)
	}
}

// InUse returns the bike's choice, whose Kind is empty while one is looked for.
func (s *Manager) InUse() Choice {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.choice
}

// Name labels a ride.
func (s *Manager) Name() string {
	c := s.InUse()
	if c.IsBluetooth() {
		return Bluetooth + " " + c.Title()
	}
	return cmp.Or(c.Name, c.Kind, "none")
}

// Tuning is that of the bike in use, within the settings.
func (s *Manager) Tuning() Tuning {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tuning()
}

func (s *Manager) tuning() Tuning { return s.tuningOf(s.choice) }

// tuningOf needs the lock held.
func (s *Manager) tuningOf(c Choice) Tuning {
	t := s.memory.Tunings[c.Port]
	t.LoadBy = cmp.Or(s.namedLoadBy(), t.LoadBy)
	if s.options.ToRelease {
		t.LoadBy = cmp.Or(t.LastLoadBy, t.LoadBy)
	}
	if limit := s.options.TopLevel; limit > 0 {
		t.TopLevel = min(cmp.Or(t.TopLevel, limit), limit)
	}
	t.IgnorePower = t.IgnorePower || s.options.Bike.Power == "estimated"
	return t
}

// Tune changes the tuning of the bike in use, and remembers it.
func (s *Manager) Tune(change func(*Tuning)) { s.remember(retuning(s.InUse().Port, change)) }

func retuning(port string, change func(*Tuning)) func(*Memory) {
	return func(m *Memory) {
		t := m.Tunings[port]
		change(&t)
		if m.Tunings == nil {
			m.Tunings = map[string]Tuning{}
		}
		m.Tunings[port] = t
	}
}

// TopLevel is for [hw.Limits].
func (s *Manager) TopLevel() int { return s.Tuning().TopLevel }

// Close leaves every bike that was used at its minimum load, or says that it could not.
func (s *Manager) Close() error { return s.close() }

func (s *Manager) putAllAway() error {
	s.mu.Lock()
	s.putAway(s.bike)
	for _, each := range s.sensors {
		s.putAway(each.device)
	}
	s.bike = absent("the bike is closed")
	s.sensors = nil
	s.mu.Unlock()
	s.background.Wait()
	return s.unreleased
}

// putAway closes a device in the background, as that can take seconds.
func (s *Manager) putAway(device hw.Sensor) {
	s.background.Go(func() {
		err := device.Close()
		s.mu.Lock()
		defer s.mu.Unlock()
		s.unreleased = errors.Join(s.unreleased, err)
	})
}

// absent stands in for a bike that has not been found, and says why.
type absent string

func (a absent) Status() hw.Status        { return hw.Status{Problem: string(a), Drive: hw.ByHand} }
func (absent) TakeArrivals() []hw.Arrival { return nil }
func (absent) SetLoad(hw.Load)            {}
func (absent) Close() error               { return nil }

// ErrSearchStopped means that the person did not wait for a bike to be found.
var ErrSearchStopped = errors.New("stopped while looking for the bike")

// OpenAndSettle is [Open], and also waits out the first search, unless there are menus to show meanwhile.
func OpenAndSettle(ctx context.Context, o Options) (*Manager, error) {
	m, err := Open(ctx, o)
	if err == nil && !o.Menus {
		<-m.Settled()
	}
	switch {
	case ctx.Err() == nil:
		return m, err
	case err != nil:
		return nil, ErrSearchStopped
	}
	return nil, cmp.Or(m.Close(), ErrSearchStopped)
}
