package main

import (
	"testing"

	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/tools/bench"
)

func TestBenchCrowdReportsBothTimesAndThreeScenes(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	r := fromJSON[bench.CrowdReport](t, p.Succeed("bench", "crowd", "--agents=300", "--steps=5", "--json"))
	if r.Agents != 300 || r.Step <= 0 || r.BaselineStep <= 0 || len(r.Scenes) != 3 || r.Scenes[0].Arrived != 100 {
		t.Errorf("%+v", r)
	}
	p.Refuse(2, "--agents must be from 1 to", "bench", "crowd", "--agents=0")
	p.Refuse(2, "--steps must be from 1 to", "bench", "crowd", "--steps=0")
}
