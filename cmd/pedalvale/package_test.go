//go:build cgo

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// tool runs another program in the top of the source tree, and returns all that it says.
func tool(t *testing.T, env []string, command ...string) string {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env = programtest.Root(), append(os.Environ(), env...)
	said, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, said)
	}
	return string(said)
}

func TestThePackagePassesDebiansChecksAndItsProgramRunsAnywhere(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	p, dist, root := programtest.New(t, programtest.Full), t.TempDir(), t.TempDir()
	tool(t, nil, "make", "--no-print-directory", "package", "PROGRAM="+p.Command().Path, "DIST="+dist, "-o", "build", "-o", "replayers")
	deb := must(filepath.Glob(filepath.Join(dist, "pedalvale_*.deb")))[0]
	tool(t, nil, "lintian", "--allow-root", "--fail-on=error", deb)
	tool(t, nil, "dpkg-deb", "--extract", deb, root)

	if version := tool(t, nil, "dpkg-deb", "--field", deb, "Version"); !strings.HasPrefix(version, "1:"+release+"+") {
		t.Errorf("the package's version is %s", version)
	}
	doc := root + "/usr/share/doc/pedalvale/"
	if !strings.HasSuffix(fileText(t, doc, "copyright"), fileText(t, programtest.Root(), "LICENSE")) {
		t.Error("the package's copyright file lacks the licence")
	}
	for _, file := range []string{"LICENSE", "docs/reference/command-line.md", "docs/pictures/ride.jpg", "examples/study/study.yaml"} {
		if !exists(doc + file) {
			t.Errorf("the package lacks %s", file)
		}
	}
	notices := tool(t, nil, "zcat", doc+"third-party-notices.gz")
	for _, want := range []string{"SIL OPEN FONT LICENSE", "The Go Authors", "== github.com/alecthomas/kong ==\nCopyright"} {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices lack %q", want)
		}
	}

	// The unit is checked as it would be installed, but for where its program is.
	unit := strings.ReplaceAll(string(readFile(t, root+"/lib/systemd/system/pedalvale.service")), "/usr/bin/", root+"/usr/bin/")
	if said := tool(t, []string{"MANPATH=" + root + "/usr/share/man"}, "systemd-analyze", "verify", "--man=no", writeUnder(t, root, "pedalvale.service", unit)); strings.Contains(said, "pedalvale") {
		t.Error(said)
	}

	env := []string{"PATH=" + root + "/usr/bin:" + os.Getenv("PATH"), "HOME=" + p.Home, "XDG_CONFIG_HOME=" + p.Home}
	shell := func(script string) string { return tool(t, env, "bash", "-ec", `cd "$HOME"; `+script, root) }
	if installed, defaults := shell(`pedalvale config show --config "$0/etc/pedalvale/settings.yaml"`), shell("pedalvale config show"); installed != defaults {
		t.Errorf("the settings under /etc are not the defaults:\n%s", installed)
	}
	shell("SDL_VIDEODRIVER=offscreen pedalvale kiosk --bike=sim --data=data --for=1s --size=320x180 --quality=low --set=sound.volume=0 " + tinyValley)
	if got := shell(`. "$0/usr/share/bash-completion/completions/pedalvale"; complete -p pedalvale`); !strings.Contains(got, "pedalvale complete") {
		t.Errorf("bash completes by %q", got)
	}
	if page := shell(`zcat "$0/usr/share/man/man6/pedalvale.6.gz"`); !strings.Contains(page, ".SS study run\n") || strings.Contains(page, "guardian") {
		t.Error("the manual page lacks a command, or has a hidden one")
	}
}
