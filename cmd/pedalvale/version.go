package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"pedalvale/internal/screen"
)

type versionCommand struct {
	JSON bool `help:"Print it as JSON."`
}

type version struct {
	Version string `json:"version"`
	Go      string `json:"go"`
	Window  bool   `json:"window"`
}

func (c *versionCommand) Run() error {
	v := version{Version: "(devel)", Go: runtime.Version(), Window: screen.Available}
	if info, ok := debug.ReadBuildInfo(); ok {
		v.Version = info.Main.Version
	}
	return printResult(c.JSON, v)
}

func (v version) String() string {
	if !v.Window {
		return fmt.Sprintf("pedalvale %s, %s, without window or pad", v.Version, v.Go)
	}
	return fmt.Sprintf("pedalvale %s, %s", v.Version, v.Go)
}
