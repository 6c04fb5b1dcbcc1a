package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"pedalvale/internal/session/window"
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
	return printResult(c.JSON, version{Version: buildName(), Go: runtime.Version(), Window: window.Available})
}

func buildName() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(devel)"
}

func (v version) String() string {
	if !v.Window {
		return fmt.Sprintf("pedalvale %s, %s, without window or pad", v.Version, v.Go)
	}
	return fmt.Sprintf("pedalvale %s, %s", v.Version, v.Go)
}
