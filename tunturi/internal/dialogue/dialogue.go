// Package dialogue asks the owner what the console shows, at a terminal or through a pipe.
package dialogue

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
)

// Dialogue is safe for concurrent use, though only one question can be open.
type Dialogue struct {
	answers <-chan string

	mu   sync.Mutex
	out  io.Writer
	open string // the question that awaits its answer
}

// New reads answers from in until ctx ends. A read that is under way then is left to finish.
func New(ctx context.Context, in io.Reader, out io.Writer) *Dialogue {
	answers := make(chan string)
	go func() {
		defer close(answers)
		for lines := bufio.NewScanner(in); lines.Scan(); {
			select {
			case answers <- strings.TrimSpace(lines.Text()):
			case <-ctx.Done():
				return
			}
		}
	}()
	return &Dialogue{answers: answers, out: out}
}

// Say prints a line, and then repeats any open question.
func (d *Dialogue) Say(format string, args ...any) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.open != "" {
		fmt.Fprintln(d.out)
	}
	fmt.Fprintf(d.out, "%s\n%s", fmt.Sprintf(format, args...), d.open)
}

// Ask returns a line, or [io.EOF] when there are no more, or the cause of ctx's end.
func (d *Dialogue) Ask(ctx context.Context, question string) (answer string, err error) {
	d.mu.Lock()
	d.open = question + " "
	fmt.Fprint(d.out, d.open)
	d.mu.Unlock()

	var more bool
	select {
	case answer, more = <-d.answers:
		if !more {
			err = io.EOF
		}
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	d.open = ""
	if err != nil {
		fmt.Fprintln(d.out)
	}
	return answer, err
}
