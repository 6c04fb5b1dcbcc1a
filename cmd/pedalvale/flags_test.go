package main

import (
	"io"
	"strings"
	"testing"

	"github.com/creack/pty"

	"pedalvale/internal/testkit/programtest"
)

func TestAnEmptyFlagIsNotTakenForItsDefault(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Refuse(2, "--rules is empty", "simulate", "--rules", "")
	p.Refuse(2, "--data is empty", "--data=", "rides", "list")
	p.Refuse(2, "--rider is empty", "--headless", "--for=1s", "--rider", "")
	p.Refuse(2, "<file> is empty", "rules", "check", "")
	p.Refuse(2, "such as tired=0.4", "simulate", "--param=tired=NaN")
}

func TestAnOutputNeverReplacesAnotherFileOfTheCommand(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	const script = "0s pedal 80\n1s quit\n"
	path, ride := writeUnder(t, p.Home, "script", script), []string{"ride", "--headless", "--bike=sim", tinyValley, "--script=script"}
	p.Refuse(2, "--log would write over "+path+", which is also --script", append(ride, "--log", path)...)
	p.Refuse(2, "--log would write over new, which is also --record", append(ride, "--log=new", "--record=./new")...)
	p.Refuse(2, "--out would write over script, which is also <dir>", "map", "preview", "script", "--out=script")
	p.Refuse(2, "which is also --notes", "bike", "learn", "capture", "--notes=script", "--out=script")
	p.Succeed(append(ride, "--log=/dev/null", "--record=/dev/null")...)
	p.Succeed(append(ride, "--log=Ada", "--rider=Ada")...)
	if got := string(readFile(t, path)); got != script {
		t.Errorf("the script is now %q", got)
	}
}

func TestLongWorkShowsProgressOnATerminalAndThenWipesIt(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	putFile(t, p, "s.yaml", "for: 2s\nseeds: 2")
	putFile(t, p, "study.yaml", shortStudy)
	for _, c := range [][2]string{
		{"simulate --for=4s", "Simulating: 50%"},
		{"ride --bike=sim --headless --for=4s --record=r", "Riding: 50%"},
		{"replay --headless r", "Replaying: 50%"},
		{"sweep s.yaml --out=o", "Sweeping: 1 of 2 runs"},
		{"study run --participant=A --level=100 --autopilot --headless", "Riding: 50%"},
		{"study export --out=e", "Exporting: 0%"},
	} {
		fromJSON[map[string]any](t, showsProgress(t, p, c[1], append(strings.Fields(c[0]), "--json", tinyValley)...))
	}
}

// showsProgress runs a command with a terminal for its standard error, and returns its standard output.
func showsProgress(t *testing.T, p *programtest.Program, want string, args ...string) string {
	t.Helper()
	screen, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	cmd := p.Command(args...)
	cmd.Stdout, cmd.Stderr = &out, terminal
	must(0, cmd.Start())
	terminal.Close()
	shown, _ := io.ReadAll(screen) // it ends with an error when the program has gone
	screen.Close()
	const wipeLine = "\x1b[2K\r"
	words := strings.Join(strings.Fields(string(shown)), " ")
	if err := cmd.Wait(); err != nil || !strings.Contains(words, want) || !strings.HasSuffix(string(shown), wipeLine) {
		t.Errorf("%s: %v, with %q", args, err, shown)
	}
	return out.String()
}
