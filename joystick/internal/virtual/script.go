//go:build cgo

package virtual

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// Script works a [Mapped] pad by lines that may still be arriving:
//
//	press a          # down, and up at the next step
//	down a
//	up a
//	axis leftx -0.5
//	wait 500ms
//	motors           # prints "motors LOW HIGH" on standard error
//	unplug
//	plug             # or "plug plain", for a [Small] joystick
type Script struct {
	lines   *lineReader
	pad     *Pad   // nil while unplugged
	pressed string // the button to let go of at the next step
	resume  time.Time
}

// OpenScript plugs in a pad, to be worked by the file or FIFO at path.
func OpenScript(path string) (*Script, error) {
	lines, err := openLines(path)
	if err != nil {
		return nil, err
	}
	pad, err := Plug(Mapped)
	if err != nil {
		lines.close()
		return nil, err
	}
	return &Script{lines: lines, pad: pad}, nil
}

// Step carries out at most one command, so that SDL sees each, and never waits
// for one. After an error, the script goes on with the next line.
func (s *Script) Step(now time.Time) error {
	if button := s.pressed; button != "" {
		s.pressed = ""
		return s.pad.Button(button, false)
	}
	for !now.Before(s.resume) {
		line, ok := s.lines.next()
		if !ok {
			break
		}
		line, _, _ = strings.Cut(line, "#")
		if words := strings.Fields(strings.ToLower(line)); len(words) > 0 {
			if err := s.obey(words[0], words[1:], now); err != nil {
				return fmt.Errorf("%s:%d: %w", s.lines.path, s.lines.count, err)
			}
			break
		}
	}
	return nil
}

var argumentCounts = map[string]int{"press": 1, "down": 1, "up": 1, "axis": 2, "wait": 1, "motors": 0, "unplug": 0, "plug": 0}

func (s *Script) obey(verb string, args []string, now time.Time) (err error) {
	model := Mapped
	if verb == "plug" && len(args) == 1 && args[0] == "plain" {
		model = Small
		args = nil
	}
	if count, known := argumentCounts[verb]; !known || len(args) != count {
		return errors.New("write press, down or up and a button, axis NAME VALUE, wait DURATION, motors, unplug or plug")
	}
	switch {
	case verb == "wait":
		pause, err := time.ParseDuration(args[0])
		s.resume = now.Add(pause)
		return err
	case verb == "plug" && s.pad != nil:
		return errors.New("the pad is already plugged in")
	case verb == "plug":
		s.pad, err = Plug(model)
	case s.pad == nil:
		return errors.New("the pad is unplugged; plug it in first")
	case verb == "motors":
		low, high := s.pad.Motors()
		fmt.Fprintf(os.Stderr, "motors %.2f %.2f\n", low, high)
	case verb == "unplug":
		s.pad.Unplug()
		s.pad = nil
	case verb == "axis":
		travel, err := strconv.ParseFloat(args[1], 64)
		if err != nil {
			return fmt.Errorf("%.40q is not a number", args[1])
		}
		return s.pad.Axis(args[0], travel)
	default:
		err = s.pad.Button(args[0], verb != "up")
		if err == nil && verb == "press" {
			s.pressed = args[0]
		}
	}
	return err
}

// Close unplugs the pad and closes the file.
func (s *Script) Close() {
	if s.pad != nil {
		s.pad.Unplug()
	}
	s.lines.close()
}
