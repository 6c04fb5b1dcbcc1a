package main

import (
	"context"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"pedalvale/internal/output/picture"
	"pedalvale/internal/session/recording"
)

// handOver has the released program of a recording's game logic play it. That program writes over
// whatever it is told to, so it gets only a private folder, from which its screenshot is then saved.
func (c *replayCommand) handOver(ctx context.Context, g *globals, logic int) error {
	program, err := recording.FindReplayer(logic)
	if err != nil {
		return fmt.Errorf("%s was made by game logic %d, and %w", c.File, logic, err)
	}
	scratch, err := os.MkdirTemp("", "pedalvale-replay-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	// It would refuse a settings file that has newer keys.
	args := append([]string{"replay", "--config=" + os.DevNull, "--data=" + scratch}, c.playingFlags(g)...)
	draft := filepath.Join(scratch, "screenshot.png")
	if c.Screenshot != "" {
		args = append(args, "--screenshot="+draft)
	}
	player := exec.CommandContext(ctx, program, append(args, "--", c.File)...)
	player.Stdout = os.Stdout
	player.Stderr = os.Stderr
	player.Cancel = func() error { return player.Process.Signal(syscall.SIGTERM) }
	err = player.Run()
	pictureErr := keepScreenshot(draft, c.Screenshot)
	if player.ProcessState == nil || !player.ProcessState.Success() {
		return errors.Join(fmt.Errorf("%s, which plays game logic %d, failed: %w", program, logic, err), pictureErr)
	}
	return pictureErr
}

// playingFlags repeats the flags that say how to play. None of them names an output.
func (c *replayCommand) playingFlags(g *globals) []string {
	flags := []string{
		fmt.Sprint("--headless=", c.Headless),
		fmt.Sprint("--partial=", c.Partial),
		fmt.Sprint("--inspect=", c.Inspect),
		fmt.Sprint("--json=", c.JSON),
		fmt.Sprint("--speed=", c.Speed),
	}
	if c.Workers != nil {
		flags = append(flags, fmt.Sprint("--workers=", *c.Workers))
	}
	if c.Size != nil {
		flags = append(flags, fmt.Sprintf("--size=%dx%d", c.Size.Width, c.Size.Height))
	}
	if c.Quality != nil {
		flags = append(flags, "--quality="+*c.Quality)
	}
	for _, setting := range g.Set {
		flags = append(flags, "--set="+setting)
	}
	return flags
}

// keepScreenshot saves a draft as today's screenshots are saved. It does nothing if no draft was made.
func keepScreenshot(draft, path string) error {
	file, err := os.Open(draft)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	shot, err := png.Decode(file)
	if err != nil {
		return fmt.Errorf("the screenshot for %s is damaged: %w", path, err)
	}
	return picture.Screenshot.Save(path, shot)
}
