package bikes

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"pedalvale/hw/ble"
	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
)

// Finder looks at the serial ports and listens for Bluetooth. It is safe for concurrent use.
type Finder struct {
	Dialects Dialects
	// Root is the folder that holds dev and sys.
	Root  string
	Radio *ble.Radio

	mu     sync.Mutex
	survey Survey
	heard  map[string]time.Time
}

// Scope is how far a search goes.
type Scope struct {
	// MayAsk picks which of the ports that may be bikes are sent identify requests. InUse never is, and with nil none is.
	MayAsk func(path string) bool
	InUse  string
	// Among is the dialects to ask in, or nil for all.
	Among []Named
	// AlsoOnBluetooth may be nil. It is a dialect from outside the config folder, whose bikes are to be found too.
	AlsoOnBluetooth *dialect.Dialect
	// AnyDevice also lists Bluetooth devices that are of no known kind.
	AnyDevice bool
	// Listen is the least time for Bluetooth devices to make themselves known.
	Listen time.Duration
}

// AnyPort is a [Scope.MayAsk] for someone who has asked that every port be tried.
func AnyPort(string) bool { return true }

// ShortListen is enough for a device that is awake: they advertise at least once a second or two.
const ShortListen = 3 * time.Second

// Search updates [Finder.Latest] as it goes, and returns within some seconds.
func (f *Finder) Search(ctx context.Context, scope Scope) {
	listening, stop := context.WithCancel(ctx)
	defer stop()
	scanned := make(chan struct{})
	go func() {
		defer close(scanned)
		f.scan(listening, scope)
	}()
	enough := time.After(scope.Listen)
	f.probePorts(ctx, scope)
	select {
	case <-enough:
	case <-scanned:
	}
	stop()
	<-scanned
}

// Latest returns what has been found.
func (f *Finder) Latest() (s Survey) {
	f.change(func(now *Survey) {
		s = Survey{slices.Clone(now.Ports), slices.Clone(now.Devices), now.NoPorts, now.NoBluetooth}
	})
	return s
}

func (f *Finder) change(apply func(*Survey)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	apply(&f.survey)
}

func (f *Finder) scan(ctx context.Context, scope Scope) {
	const forgetAfter, mostDevices = 20 * time.Second, 200
	f.change(func(s *Survey) {
		s.Devices = slices.DeleteFunc(s.Devices, func(d ble.Peripheral) bool {
			gone := time.Since(f.heard[d.Address]) > forgetAfter
			if gone {
				delete(f.heard, d.Address)
			}
			return gone
		})
	})
	dialects := f.Dialects.OnBluetooth()
	if scope.AlsoOnBluetooth != nil {
		dialects = append(dialects, scope.AlsoOnBluetooth)
	}
	scan := f.Radio.Scan
	if scope.AnyDevice {
		scan = f.Radio.ScanAll
	}
	err := scan(ctx, dialects, func(found ble.Peripheral) {
		f.change(func(s *Survey) {
			switch i := slices.IndexFunc(s.Devices, func(d ble.Peripheral) bool { return d.Address == found.Address }); {
			case i >= 0:
				s.Devices[i] = found
			case len(s.Devices) < mostDevices:
				s.Devices = append(s.Devices, found)
			default:
				return
			}
			if f.heard == nil {
				f.heard = map[string]time.Time{}
			}
			f.heard[found.Address] = time.Now()
		})
	})
	if ctx.Err() != nil {
		err = nil
	}
	f.change(func(s *Survey) { s.NoBluetooth = err })
}

// probePorts lists the ports, and asks those that may be bikes, all at once.
func (f *Finder) probePorts(ctx context.Context, scope Scope) {
	dialects := scope.Among
	if dialects == nil && scope.MayAsk != nil {
		dialects, _ = f.Dialects.All() // doctor reports a broken one
	}
	listed, err := serialbike.Ports(f.Root)
	ports := make([]Port, len(listed))
	f.change(func(s *Survey) {
		for i, p := range listed {
			// The last answer stands until there is a new one.
			if before := slices.IndexFunc(s.Ports, func(old Port) bool { return old.Path == p.Path }); before >= 0 {
				ports[i] = s.Ports[before]
			}
			ports[i].Port = p
		}
		s.Ports, s.NoPorts = ports, err
	})
	var probes sync.WaitGroup
	for i, p := range listed {
		if len(dialects) == 0 || p.Doubt != "" || samePort(p.Path, scope.InUse) || !scope.MayAsk(p.Path) {
			continue
		}
		probes.Go(func() {
			bike, err := f.probe(ctx, p.Path, dialects)
			if ctx.Err() != nil {
				return
			}
			f.change(func(*Survey) {
				ports[i] = Port{Port: p, Bike: bike, IsStranger: errors.Is(err, serialbike.ErrStranger)}
				if err != nil {
					ports[i].Problem = err.Error()
				}
			})
		})
	}
	probes.Wait()
}

func (f *Finder) probe(ctx context.Context, path string, among []Named) (Choice, error) {
	dialects := make([]*dialect.Dialect, len(among))
	for i, named := range among {
		dialects[i] = named.Dialect
	}
	d, err := serialbike.Probe(ctx, path, dialects)
	if err != nil {
		return Choice{}, err
	}
	return Choice{Kind: among[slices.Index(dialects, d)].Kind, Port: serialbike.StableName(f.Root, path), Name: d.String()}, nil
}

// samePort compares addresses, or paths by where they lead.
func samePort(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	first, firstErr := filepath.EvalSymlinks(a)
	second, secondErr := filepath.EvalSymlinks(b)
	return strings.EqualFold(a, b) || firstErr == nil && secondErr == nil && first == second
}
