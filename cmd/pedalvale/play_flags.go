package main

import (
	"cmp"
	"os"
	"strings"
	"time"

	"pedalvale/config"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/mode/launch"
)

// playFlags are those of every command in which someone rides.
type playFlags struct {
	bikeFlags
	consoleFlags

	Script    string         `placeholder:"FILE" help:"Play timed controls from a file."`
	Autopilot bool           `help:"Let a bot play."`
	Headless  bool           `help:"No window. On the built-in bike, runs as fast as it can."`
	For       *time.Duration `placeholder:"DURATION" help:"End after this long, such as 90s or 30m."`

	pictureFlags
	Screenshots string `placeholder:"DIR" help:"Write a PNG of each state, and others along the way."`
	Log         string `placeholder:"FILE" writes:"" help:"Write a line of JSON for each second."`
	LSL         bool   `name:"lsl" help:"Publish readings and markers on Lab Streaming Layer, which anyone on the network can read. Needs liblsl."`
	JSON        bool   `help:"Print the summary as JSON."`
}

// pictureFlags win over the settings.
type pictureFlags struct {
	Size       *config.Size `placeholder:"WxH" help:"The picture's size."`
	Quality    *string      `enum:"low,medium,high,auto" placeholder:"Q" help:"The picture's quality: low, medium, high or auto."`
	Screenshot string       `placeholder:"FILE" writes:"" help:"Write a PNG of the ride's last moment."`
}

func (f pictureFlags) screen(headless bool) launch.Screen {
	return launch.Screen{Headless: headless, Size: f.Size, Quality: f.Quality, Screenshot: f.Screenshot}
}

func (f *playFlags) launcher(g *globals) (*launch.Launcher, error) {
	l := &launch.Launcher{
		DataDir: g.dataDir(), ConfigDir: g.configDir(), Build: buildName(), Overrides: g.Set, Notice: notice, Progress: showProgress,
		Bikes: func(s config.Settings) bikes.Options { return f.bikeOptions(g, s) }, Console: f.access, Screen: f.screen(f.Headless),
		Script: f.Script, Autopilot: f.Autopilot, Screenshots: f.Screenshots, Log: f.Log,
	}
	if f.LSL {
		l.LSL = cmp.Or(os.Getenv("PEDALVALE_LIBLSL"), "liblsl.so")
	}
	take(&l.For, f.For)
	if f.For != nil && l.For <= 0 {
		return nil, usage.Error("--for must be more than 0s")
	}
	return l, nil
}

// bikeOptions keeps a bot or a script off any real bike that its command does not name. Someone may be sitting on it, with no button.
func (f *playFlags) bikeOptions(g *globals, s config.Settings) bikes.Options {
	byBot := f.Autopilot || f.Script != ""
	if byBot && !f.namesBike(g) && !strings.EqualFold(s.Bike.Kind, bikes.BuiltIn.Kind) {
		notice("a bot or a script rides the built-in bike (sim), unless --bike or --port names another")
		s.Bike = config.Bike{Kind: bikes.BuiltIn.Kind}
	}
	options := f.options(g, s)
	options.Bot = byBot
	return options
}
