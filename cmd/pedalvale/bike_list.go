package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"pedalvale/hw/ble"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/session/window"
)

type bikeListCommand struct {
	For   time.Duration `default:"3s" placeholder:"DURATION" help:"How long to listen for Bluetooth devices (default: 3s)."`
	Probe *bool         `negatable:"" help:"Ask every port that may be a bike what it is (default: only those allowed in the game's menu)."`
	All   bool          `help:"Also list Bluetooth devices of no known kind, such as a bike that the game does not recognise."`
	JSON  bool          `help:"Print the lists as JSON."`
}

// inReach is the command's output. A problem says why its list is empty.
type inReach struct {
	Ports            []listedPort   `json:"ports"`
	Bluetooth        []listedDevice `json:"bluetooth"`
	Pads             []listedPad    `json:"pads"`
	PortsProblem     string         `json:"ports_problem,omitempty"`
	BluetoothProblem string         `json:"bluetooth_problem,omitempty"`
	PadsProblem      string         `json:"pads_problem,omitempty"`
}

type listedPort struct {
	Port        string `json:"port"`
	Device      string `json:"device"`
	Description string `json:"description"`
	Bike        string `json:"bike,omitempty"`
	Problem     string `json:"problem,omitempty"`
	Remembered  bool   `json:"remembered,omitempty"`

	title string
}

type listedDevice struct {
	Address    string   `json:"address"`
	Name       string   `json:"name,omitempty"`
	Kinds      []string `json:"kinds"`
	Dialect    string   `json:"dialect,omitempty"`
	RSSI       int      `json:"rssi_dbm,omitempty"`
	Problem    string   `json:"problem,omitempty"`
	Remembered bool     `json:"remembered,omitempty"`
}

type listedPad struct {
	Name string `json:"name"`
	// Kind is "pad" or "joy", as its bindings begin.
	Kind string `json:"kind"`
}

func (c *bikeListCommand) Run(ctx context.Context, g *globals) error {
	if c.For <= 0 {
		return usage.Error("--for must be more than 0s")
	}
	settings, err := g.settings()
	if err != nil {
		return err
	}
	memory, err := bikes.MemoryFile(g.dataDir()).Read()
	if err != nil {
		notice("%v", err)
	}
	finder := g.finder()
	scope := bikes.Scope{Listen: c.For, AnyDevice: c.All}
	switch {
	case c.Probe == nil && settings.Bike.Search:
		scope.MayAsk = memory.MayAsk
	case c.Probe != nil && *c.Probe:
		scope.MayAsk = bikes.AnyPort
	}
	finder.Search(ctx, scope)
	found := finder.Latest()
	pads, noPads := window.Pads()

	list := inReach{[]listedPort{}, []listedDevice{}, []listedPad{}, textOf(found.NoPorts), textOf(found.NoBluetooth), textOf(noPads)}
	for _, p := range found.Ports {
		problem := cmp.Or(textOf(p.CheckAccess()), p.Problem)
		if p.Doubt != "" {
			problem = "not asked: " + p.Doubt
		}
		list.Ports = append(list.Ports, listedPort{p.Path, p.Device, p.Description, p.Bike.Kind, problem, p.Holds(memory.Bike), p.Bike.Title()})
	}
	for _, d := range found.Devices {
		list.Bluetooth = append(list.Bluetooth, listedDevice{d.Address, d.Name, kindsOf(d), d.Dialect, d.RSSI, d.Doubt, memory.Holds(d.Address)})
	}
	for _, pad := range pads {
		list.Pads = append(list.Pads, listedPad{pad.Name, pad.Kind})
	}
	return printResult(c.JSON, list)
}

func textOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

func kindsOf(d ble.Peripheral) []string {
	kinds := []string{}
	for i, is := range []bool{d.Bike, d.Pulse, d.Power, d.Cadence} {
		if is {
			kinds = append(kinds, []string{"bike", "pulse", "power", "cadence"}[i])
		}
	}
	return kinds
}

func (l inReach) String() string {
	var text strings.Builder
	section := func(title, problem string, rows []string) {
		if fmt.Fprintln(&text, title); len(rows) == 0 {
			rows = []string{cmp.Or(problem, "none")}
		}
		table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
		for _, row := range rows {
			fmt.Fprintln(table, "  "+row)
		}
		table.Flush()
	}
	remembered := map[bool]string{true: " (remembered)"}
	var ports, devices, pads []string
	for _, p := range l.Ports {
		outcome := cmp.Or(p.Problem, "not asked; if this may be your bike, --probe asks it")
		if p.Bike != "" {
			outcome = fmt.Sprintf("%s: --bike %s --port %s", p.title, p.Bike, p.Port)
		}
		ports = append(ports, fmt.Sprintf("%s, %s%s\n      %s", p.Port, p.Description, remembered[p.Remembered], outcome))
	}
	for _, d := range l.Bluetooth {
		use := "--bike ble --port " + d.Address
		switch {
		case len(d.Kinds) == 0:
			use = "if this is your bike: pedalvale bike report --port " + d.Address
		case d.Kinds[0] != "bike":
			use = "--sensor " + d.Address
		}
		kinds := strings.Join(d.Kinds, ", ")
		if d.Dialect != "" && slices.Contains(d.Kinds, "bike") {
			kinds += " (" + d.Dialect + ", by its name)"
		}
		devices = append(devices, fmt.Sprintf("%s%s\t%s\t%s", cmp.Or(d.Name, d.Address), remembered[d.Remembered], kinds, cmp.Or(d.Problem, use)))
	}
	for _, pad := range l.Pads {
		pads = append(pads, pad.Name+"\t"+map[string]string{"pad": "a pad that SDL knows", "joy": "a plain joystick"}[pad.Kind])
	}
	section("Serial ports", l.PortsProblem, ports)
	section("Bluetooth", l.BluetoothProblem, devices)
	section("Pads", l.PadsProblem, pads)
	return strings.TrimSuffix(text.String(), "\n")
}
