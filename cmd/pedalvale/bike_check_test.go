package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

func TestASignalLeavesACheckAtTheMinimumAndUnconfirmed(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newUnknownBike(t, "kettler")
	text := string(bike.dialect.Source()) + "unconfirmed: true\n"
	file := programtest.WriteFile(t, "mine.yaml", text)
	check := startPrompted(t, p, "bike", "check", "--bike", file, "--port", bike.port, "--json")
	awaitBike(t, "a load above the minimum", func() bool { return bike.shows() > 25 })
	if err := check.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	said, code := check.end()
	if after, _ := os.ReadFile(file); code != 1 || !strings.Contains(said, "not confirmed") || check.stdout.Len() > 0 || bike.shows() != 25 || string(after) != text {
		t.Errorf("exit %d at %g W: %s%s", code, bike.shows(), said, &check.stdout)
	}
}

func TestSniffSaysWhatWentWrong(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newUnknownBike(t, "kettler")
	sniff := []string{"bike", "sniff", "--port", bike.port, "--link", "com1", "--for", "200ms", "--out"}
	for range 2 { // an empty recording does not stand in the way of the next
		if r := p.Run(append(sniff, "c")...); r.Code != 1 || !strings.Contains(r.Stderr, "nothing came from the software") {
			t.Errorf("got %+v", r)
		}
	}
	kept := programtest.WriteFile(t, "kept", "0 > 01\n")
	p.Refuse(1, "left as it is", append(sniff, kept)...)
	p.Refuse(1, "left as it is", append(sniff, "c", "--notes", kept)...)
	if data, _ := os.ReadFile(kept); string(data) != "0 > 01\n" || len(bike.Loads()) > 0 {
		t.Errorf("the file holds %q, and the bike got %v", data, bike.Loads())
	}
	p.Refuse(2, "--out would write over c, which is also --notes", append(sniff, "c", "--notes", "./c")...)
	p.Refuse(2, "either --to", append(sniff, "c", "--to", "other")...)
	p.Refuse(2, "--baud", append(sniff, "c", "--baud", "96")...)
	p.Refuse(1, "placeholder", "bike", "check", "--bike", "tunturi", "--port", bike.port)
}

func TestLearnWritesOnlyWhatTheNotesBear(t *testing.T) {
	t.Parallel()
	p, captured := programtest.New(t, programtest.NoCgo), programtest.SharedFile(t, "captures/example.capture")
	noted, err := os.ReadFile(programtest.SharedFile(t, "captures/example.notes.csv"))
	if err != nil {
		t.Fatal(err)
	}
	learn := func(notes string) (programtest.Result, string) {
		out := filepath.Join(t.TempDir(), "d.yaml")
		r := p.Run("bike", "learn", captured, "--notes", programtest.WriteFile(t, "n.csv", notes), "--out", out, "--json")
		written, _ := os.ReadFile(out)
		return r, string(written)
	}
	r, written := learn(strings.Replace(string(noted), "target_w", "remark", 1))
	if r.Code != 1 || !strings.Contains(r.Stdout, `"sets_load":false`) || !strings.Contains(r.Stderr, "not set its load") || !strings.Contains(written, "cadence:") || strings.Contains(written, "set_load") {
		t.Errorf("with no targets: %+v\n%s", r, written)
	}
	if r, written = learn("t_s,cadence_rpm\n52,55\n"); r.Code != 1 || !strings.Contains(r.Stderr, "Too few notes") || written != "" {
		t.Errorf("with one note: %+v\n%s", r, written)
	}
	if r, _ = learn("t_s,cadence_rpm\n52,fast\n"); r.Code != 1 || r.Stdout != "" || !strings.Contains(r.Stderr, "n.csv:2:4: ") {
		t.Errorf("with a bad note: %+v", r)
	}
}
