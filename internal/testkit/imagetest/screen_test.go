//go:build linux

package imagetest

import (
	"fmt"
	"slices"
	"strings"
)

// screen is the words that the game last drew, as it prints them for PEDALVALE_TRACE_SCREEN.
type screen struct {
	Riding bool
	Card   struct {
		Title, Text, Footer string
		Figures             []struct{ Label, Value string }
	}
	Title, Note    string
	Rows           []string
	Chosen         int
	Eased, Warning string
}

func (s screen) says(text string) bool { return strings.Contains(fmt.Sprint(s), text) }

func (s screen) rowOf(label string) int {
	return slices.IndexFunc(s.Rows, func(row string) bool { return strings.HasPrefix(row, label) })
}

func (c *computer) showing() screen {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.screen
}

func (c *computer) awaitScreen(text string) {
	c.t.Helper()
	c.await("the screen says "+text, func() bool { return c.showing().says(text) })
}

func (c *computer) plugPad() { c.call("PlugPad", true, nil) }

func (c *computer) press(buttons ...string) {
	c.t.Helper()
	c.call("Press", buttons, nil)
}

// moveTo waits for a row that starts with label, and goes there. Rows may come and go meanwhile.
func (c *computer) moveTo(label string) {
	c.t.Helper()
	for {
		c.await("a row says "+label, func() bool { return c.showing().rowOf(label) >= 0 })
		before := c.showing()
		steps := before.rowOf(label) - before.Chosen
		if steps == 0 {
			return
		}
		button := "down"
		if steps < 0 {
			button = "up"
		}
		const mostAtOnce = 8 // the kernel keeps only so many events between two frames
		count := min(max(steps, -steps), mostAtOnce)
		c.press(slices.Repeat([]string{button}, count)...)
		c.await("the cursor has moved", func() bool {
			now := c.showing()
			moved := now.Chosen - before.Chosen
			return max(moved, -moved) == count || len(now.Rows) != len(before.Rows)
		})
	}
}

// choose presses A on each row in turn, and waits for the screen to answer.
func (c *computer) choose(labels ...string) {
	c.t.Helper()
	for _, label := range labels {
		c.moveTo(label)
		before := fmt.Sprint(c.showing())
		c.press("a")
		c.await("chose "+label, func() bool { return c.isOff() || fmt.Sprint(c.showing()) != before })
	}
}

// backTo presses B until a page has this title.
func (c *computer) backTo(title string) {
	c.t.Helper()
	for before := c.showing(); before.Title != title; before = c.showing() {
		c.press("b")
		c.await("left "+before.Title, func() bool { return fmt.Sprint(c.showing()) != fmt.Sprint(before) })
	}
}
