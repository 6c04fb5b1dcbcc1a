//go:build cgo

package window

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
)

// trace prints the words on the screen whenever they change, if PEDALVALE_TRACE_SCREEN is set.
// A test of a whole computer reads them to know what to press.
type trace struct {
	to   io.Writer
	last string
}

// screenWords are those of a frame that has been drawn.
type screenWords struct {
	Riding  bool        `json:"riding,omitempty"`
	Dark    bool        `json:"dark,omitempty"`
	Card    *menus.Card `json:"card,omitempty"`
	Title   string      `json:"title,omitempty"`
	Note    string      `json:"note,omitempty"`
	Rows    []string    `json:"rows,omitempty"`
	Chosen  int         `json:"chosen,omitempty"`
	Eased   string      `json:"eased,omitempty"`
	Warning string      `json:"warning,omitempty"`
}

func newTrace() trace {
	if os.Getenv("PEDALVALE_TRACE_SCREEN") == "" {
		return trace{}
	}
	return trace{to: os.Stderr}
}

func (t *trace) note(drawn *play.View) {
	if t.to == nil || drawn == nil {
		return
	}
	line, _ := json.Marshal(wordsOn(drawn)) // text and finite numbers always encode
	if string(line) != t.last {
		t.last = string(line)
		fmt.Fprintf(t.to, "screen %s\n", line)
	}
}

func wordsOn(drawn *play.View) screenWords {
	words := screenWords{Dark: drawn.Host.Dark, Card: drawn.Host.Card, Warning: drawn.Warning}
	if drawn.Host.Bare {
		return words
	}
	menu := drawn.Menu
	words.Riding = len(menu.Items) == 0
	words.Eased = drawn.Eased.Words
	words.Title, words.Note, words.Chosen = menu.Title, menu.Note, menu.Chosen
	for _, item := range menu.Items {
		words.Rows = append(words.Rows, item.Label+": "+item.Value)
	}
	return words
}
