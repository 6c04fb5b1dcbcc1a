package appliance

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"pedalvale/internal/content/words"
	"pedalvale/internal/device/machine"
)

// What the appliance writes on a stick goes in these folders.
const (
	ownOnStick     = "Pedalvale"
	ridesOnStick   = ownOnStick + "/rides"
	reportsOnStick = ownOnStick + "/reports"
	musicOnStick   = ownOnStick + "/music"
)

// onStick is a file or a folder, by its path from the top of a stick.
type onStick struct {
	stick machine.Stick
	name  string
}

// mounted is a stick while a task works on it.
type mounted struct {
	dir string
	// tell shows how far the task has come.
	tell func(progress string)
	say  func(key string, blanks ...any) string
}

func (m mounted) path(name string) string { return filepath.Join(m.dir, filepath.FromSlash(name)) }

// shortened takes the place at which the stick is mounted out of an error, since the operator has never seen that.
func (m mounted) shortened(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(strings.ReplaceAll(err.Error(), m.dir+string(filepath.Separator), ""))
}

// outcome is what the operator is told of a task.
type outcome struct {
	said []string
	// remarks come from other packages, in their words. Each gets a line of its own, since there may be many.
	remarks []string
	// refused are the files that were passed over.
	refused []refusal
	// then may be nil. It is called on the game's goroutine, and its error is the task's.
	then func() error
	// restarts means that the game must start again, to use what was loaded.
	restarts bool
}

type refusal struct {
	name  string
	cause error
}

func told(sentences ...string) outcome { return outcome{said: sentences} }

// task is work on a stick. What it has done stands even if it returns an error.
type task func(context.Context, mounted) (outcome, error)

// withStick mounts a stick for as long as a task takes, so that it can be pulled out at any other time.
func (a *Appliance) withStick(ctx context.Context, stick machine.Stick, book *words.Book, tell func(string), do task) (outcome, error) {
	dir, err := a.Machine.Mount(ctx, stick)
	if err != nil {
		return outcome{}, err
	}
	on := mounted{dir: dir, tell: tell, say: book.Say}
	done, err := do(ctx, on)
	if failed := a.Machine.Unmount(context.WithoutCancel(ctx), stick); failed != nil && err == nil {
		err = fmt.Errorf("the stick could not be closed, so what was written to it may be incomplete: %w", failed)
	}
	return done, on.shortened(err)
}

// logTask records how one ended. It only counts the remarks, since those of a restore name riders and their limits.
func (a *Appliance) logTask(name string, done outcome, err error) {
	if err != nil {
		a.Log.Warn("a task failed", "task", name, "error", err)
		return
	}
	a.Log.Info("a task is done", "task", name, "result", strings.Join(done.said, " "), "remarks", len(done.remarks), "refused", len(done.refused))
}
