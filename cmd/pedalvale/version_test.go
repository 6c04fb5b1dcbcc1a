package main

import (
	"runtime/debug"
	"testing"
)

func TestABuildIsNamedForItsReleaseAndAnyCommit(t *testing.T) {
	t.Parallel()
	commit := debug.BuildSetting{Key: "vcs.revision", Value: "0123456789abcdef"}
	for want, settings := range map[string][]debug.BuildSetting{
		release:                       nil,
		release + "+0123456":          {commit, {Key: "vcs.modified", Value: "false"}},
		release + "+0123456.modified": {commit, {Key: "vcs.modified", Value: "true"}},
	} {
		if got := nameOfBuild(settings); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
