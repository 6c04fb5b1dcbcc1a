package archtest

import (
	"regexp"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// repeatable are the packages whose results reach the state hash: the simulation with all that it imports, and what makes its frames.
func repeatable(t *testing.T) []string {
	const ours = `{{if and .Module .Module.Main}}{{.ImportPath}}{{end}}`
	packages := strings.Fields(goTool(t, "CGO_ENABLED=0", "list", "-deps", "-f", ours, "./internal/sim/..."))
	return append(packages, "./internal/play/...", "./internal/session/autopilot/...", "./terrain/...", "./hw/simbike")
}

func TestNoArithmeticDependsOnTheProcessor(t *testing.T) {
	programtest.Long(t)
	listing := goTool(t, "GOARCH=arm64 CGO_ENABLED=0", append([]string{"build", "-gcflags=-S"}, repeatable(t)...)...)
	if !strings.Contains(listing, "FMULD") {
		t.Fatal("the compiler listed no arithmetic")
	}
	unportable := regexp.MustCompile(`\((\S+\.go:\d+)[^)]*\)\s+(FN?M(?:ADD|SUB)[DS]|CALL\s+math\.(?:arch)?(?i:a?sin|a?cos|a?tan|hypot|log|exp|pow|cbrt)\w*)`)
	reported := map[string]bool{}
	for _, found := range unportable.FindAllStringSubmatch(listing, -1) {
		if !reported[found[1]] {
			reported[found[1]] = true
			t.Errorf("%s: %s; write float64(a*b) + c, and use geom's trigonometry", found[1], found[2])
		}
	}
}
