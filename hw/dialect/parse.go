package dialect

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"

	"pedalvale/internal/base/yamlfile"
)

// file is a dialect as it is written. Messages stay nodes until the framing is known.
type file struct {
	Name        string            `yaml:"name,required"`
	Placeholder bool              `yaml:"placeholder"`
	Unconfirmed bool              `yaml:"unconfirmed"`
	Port        Port              `yaml:"port"`
	Bluetooth   *Bluetooth        `yaml:"bluetooth"`
	Framing     framing           `yaml:"framing,required"`
	Timing      Timing            `yaml:"timing"`
	Watts       Range             `yaml:"watts"`
	Levels      int               `yaml:"levels" min:"2" max:"100"`
	Lag         Lag               `yaml:"lag"`
	Refusal     *yamlfile.Node    `yaml:"refusal"`
	Handshake   []writtenGreeting `yaml:"handshake"`
	Start       []writtenStep     `yaml:"start"`
	Polls       []writtenPoll     `yaml:"polls"`
	SetLoad     writtenRequest    `yaml:"set_load"`
	Release     []writtenStep     `yaml:"release"`
}

type writtenRequest struct {
	Send  *yamlfile.Node `yaml:"send,required"`
	Reply *yamlfile.Node `yaml:"reply"`
}

// writtenPoll has no Send if the bike speaks unasked.
type writtenPoll struct {
	Send  *yamlfile.Node `yaml:"send"`
	Reply *yamlfile.Node `yaml:"reply"`
}

type writtenStep struct {
	Request writtenRequest `yaml:",inline"`
	Pause   time.Duration  `yaml:"pause" min:"0s" max:"3s"`
}

type writtenGreeting struct {
	Step     writtenStep `yaml:",inline"`
	Identify bool        `yaml:"identify"`
	Optional bool        `yaml:"optional"`
}

// Schema describes a dialect file to an editor.
func Schema() yamlfile.Schema { return yamlfile.SchemaOf[file]() }

// Parse reads a dialect file. Each fault is a [*yamlfile.Error] placed in name.
func Parse(name string, data []byte) (*Dialect, error) {
	f := file{
		Port:    Port{Bauds: []int{9600}, DataBits: 8, Parity: "none", StopBits: 1},
		Framing: framing{Checksum: "none"},
		Timing:  Timing{Poll: time.Second, Reply: time.Second, Pause: 50 * time.Millisecond},
		Watts:   Range{Step: 1},
	}
	root, err := yamlfile.Decode(name, data, &f)
	if err != nil {
		return nil, err
	}
	p := parser{root: root, framing: &f.Framing}
	d := &Dialect{
		Name: f.Name, Placeholder: f.Placeholder, Unconfirmed: f.Unconfirmed, Port: f.Port, Timing: f.Timing, Watts: f.Watts, Lag: f.Lag,
		Serial: given(root.Get("port")), Levels: f.Levels,
		framing: &f.Framing, source: slices.Clone(data),
	}
	if given(root.Get("bluetooth")) {
		d.Bluetooth = f.Bluetooth
	}
	// Each stage relies on those before it having found no fault.
	for _, stage := range []func(){
		func() { p.checkSettings(d); p.readFraming() },
		func() { p.readExchanges(&f, d) },
		func() { p.checkConversation(d) },
	} {
		stage()
		if len(p.faults) > 0 {
			return nil, errors.Join(p.faults...)
		}
	}
	return d, nil
}

type parser struct {
	root    *yamlfile.Node
	framing *framing
	faults  []error
}

// keep records a fault, once: an alias repeats those of its anchor.
func (p *parser) keep(fault error) {
	const most = 25
	if len(p.faults) < most && !slices.ContainsFunc(p.faults, func(e error) bool { return e.Error() == fault.Error() }) {
		p.faults = append(p.faults, fault)
	}
}

func (p *parser) fail(at yamlfile.Pos, format string, args ...any) {
	p.keep(at.Errorf(format, args...))
}

// failAt is fail for a path of keys from the top of the file.
func (p *parser) failAt(path, format string, args ...any) { p.fail(p.root.At(path), format, args...) }

// forbid reports those of a map's keys that make no sense where it stands.
func (p *parser) forbid(n *yamlfile.Node, why string, keys ...string) {
	for _, key := range n.Keys {
		if slices.Contains(keys, key.Text) {
			p.fail(key.Pos, "%s %s", key.Text, why)
		}
	}
}

func given(n *yamlfile.Node) bool { return n != nil && n.Kind != yamlfile.Null }

func (p *parser) checkSettings(d *Dialect) {
	if d.Name == "" || len(d.Name) > 60 || strings.ContainsFunc(d.Name, unicode.IsControl) {
		p.failAt("name", "name must be a few words on one line")
	}
	if len(d.Port.Bauds) == 0 {
		p.failAt("port.baud", "baud needs at least one speed, such as 9600")
	}
	switch {
	case d.Bluetooth != nil:
		p.readBluetooth(d.Bluetooth)
	case !d.Serial:
		p.failAt("port", "a dialect needs a port, such as port: {baud: 9600}, or else bluetooth")
	}
	switch hasLoad, hasWatts := given(p.root.Get("set_load")), given(p.root.Get("watts")); {
	case !hasLoad:
		d.Watts = Range{}
		d.Levels = 0
	case hasWatts && d.Levels > 0:
		p.failAt("levels", "give watts or levels, not both")
	case d.Levels > 0:
		d.Watts = Range{}
	case !hasWatts:
		p.failAt("set_load", "set_load needs watts beside it, such as watts: {min: 25, max: 400, step: 5}, or else levels")
	case d.Bluetooth != nil && (d.Watts.Min != math.Trunc(d.Watts.Min) || d.Watts.Step != math.Trunc(d.Watts.Step)):
		p.failAt("watts", "with bluetooth, min and step must be whole watts")
	case d.Watts.Max <= d.Watts.Min:
		p.failAt("watts.max", "max (%g) must be above min (%g)", d.Watts.Max, d.Watts.Min)
	}
}

func (p *parser) readExchanges(f *file, d *Dialect) {
	for i, greeting := range f.Handshake {
		step := p.exchange(greeting.Step.Request, greeting.Step.Pause)
		step.Optional = greeting.Optional
		d.Handshake = append(d.Handshake, step)
		if greeting.Identify && i > 0 {
			p.failAt(fmt.Sprintf("handshake.%d.identify", i), "only the first step of the handshake can be the identify request")
		}
		d.Identifiable = d.Identifiable || greeting.Identify
	}
	for _, written := range f.Start {
		step := p.exchange(written.Request, written.Pause)
		step.Optional = true
		d.Start = append(d.Start, step)
	}
	for _, poll := range f.Polls {
		d.Polls = append(d.Polls, p.exchange(writtenRequest(poll), 0))
	}
	d.SetLoad = p.exchange(f.SetLoad, 0)
	for _, step := range f.Release {
		d.Release = append(d.Release, p.exchange(step.Request, step.Pause))
	}
	d.Refusal = p.message(f.Refusal)
}

func (p *parser) exchange(w writtenRequest, pause time.Duration) Exchange {
	return Exchange{Request: p.request(w.Send), Reply: p.message(w.Reply), Pause: pause}
}
