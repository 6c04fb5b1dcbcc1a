//go:build cgo

package view

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/internal/play"
)

const childSetting = "VIEW_TEST_RIDE_UNTIL_EXIT"

// The test runs itself again as a child with a real window, and then stops the display server under it.
func TestTheFarewellRunsWhenTheDisplayDies(t *testing.T) {
	if os.Getenv(childSetting) != "" {
		drawUntilExit(t)
	}
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "320x240x24")
	if server.Err != nil {
		t.Skip("needs Xvfb")
	}
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	display, _ := started(t, server).ReadString('\n')

	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=1m")
	child.Env = append(os.Environ(), childSetting+"=1", videoDriverSetting+"=x11", "DISPLAY=:"+strings.TrimSpace(display))
	said := started(t, child)
	if line, _ := said.ReadString('\n'); line != "resized to (200,100)\n" {
		t.Fatalf("the child said %q", line)
	}
	if err := server.Cancel(); err != nil {
		t.Fatal(err)
	}
	if rest, _ := io.ReadAll(said); string(rest) != "second\nfirst\n" {
		t.Errorf("the child's last words were %q", rest)
	}
}

func started(t *testing.T, cmd *exec.Cmd) *bufio.Reader {
	t.Helper()
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	return bufio.NewReader(out)
}

func drawUntilExit(t *testing.T) {
	runtime.LockOSThread()
	v, err := Open(Options{Width: 160, Height: 90, Quality: "auto"})
	if err != nil {
		t.Fatal(err)
	}
	OnAbruptExit(func() { fmt.Println("first") })
	OnAbruptExit(func() { fmt.Println("second") })
	s := village.Snapshot(play.Standard)
	v.window.sdl.SetSize(200, 100)
	for frame := 0; ; frame++ {
		sdl.PumpEvents()
		if v.Draw(s, s, 1); frame == 2 {
			fmt.Println("resized to", v.Picture().Rect.Size())
		}
		v.Present()
	}
}
