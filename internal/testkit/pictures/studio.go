package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// studio runs the program in a temporary folder, out of reach of the user's data, bikes and speakers.
type studio struct {
	program string
	home    string
}

func openStudio(program string) (*studio, error) {
	program, err := filepath.Abs(program)
	if err != nil {
		return nil, err
	}
	home, err := os.MkdirTemp("", "pedalvale-pictures")
	if err != nil {
		return nil, err
	}
	return &studio{program: program, home: home}, nil
}

func (s *studio) close() { _ = os.RemoveAll(s.home) }

func (s *studio) path(name string) string { return filepath.Join(s.home, name) }

// command takes arguments that are separated by spaces. When ctx ends, the program is asked to quit.
func (s *studio) command(ctx context.Context, args string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, s.program, strings.Fields(args)...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.Dir = s.home
	cmd.Env = []string{
		"HOME=" + s.home,
		"SDL_VIDEODRIVER=offscreen",
		"ALSOFT_DRIVERS=null",
		"PEDALVALE_DEVICE_ROOT=" + s.path("no-devices"),
		"DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + s.path("no-bus"),
	}
	return cmd
}

// run runs each command in turn, until one fails.
func (s *studio) run(ctx context.Context, commands ...string) error {
	for _, args := range commands {
		if said, err := s.command(ctx, args).CombinedOutput(); err != nil {
			return fmt.Errorf("pedalvale %s: %w\n%s", args, err, said)
		}
	}
	return nil
}

// drawnBy runs a command that writes shot.png, and returns that.
func (s *studio) drawnBy(ctx context.Context, args string) (image.Image, error) {
	if err := os.RemoveAll(s.path("shot.png")); err != nil {
		return nil, err
	}
	err := s.run(ctx, args)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return nil, err
	}
	return s.readPNG("shot.png")
}

func (s *studio) readPNG(name string) (image.Image, error) {
	file, err := os.Open(s.path(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return png.Decode(file)
}
