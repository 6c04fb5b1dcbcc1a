package canvas

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/palette"
)

func newCanvas(t *testing.T) *Canvas {
	c, err := New()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAccentsDrawTheSameHoweverTheyAreSpelled(t *testing.T) {
	c := newCanvas(t)
	corners := func(text string) []drawing.Corner {
		return slices.Clone(c.Paint(1280, 720, func() { c.Text(c.Screen, 30, Left, palette.Ink, text) }).Corners)
	}
	if joined := corners("Zo\u00eb"); !slices.Equal(joined, corners("Zoe\u0308")) || slices.Equal(joined, corners("Zoe")) {
		t.Error("e with a diaeresis is not one letter of its own")
	}
	for _, r := range "ÅßðłőțễşžЖїΩά€…–" {
		if plain := []rune(norm.NFD.String(string(r)))[0]; c.glyphFor(r) == c.glyphFor('?') || plain != r && c.glyphFor(r) == c.glyphFor(plain) {
			t.Errorf("%q has no shape of its own", r)
		}
	}
	for lacking, nearest := range map[rune]rune{'ḙ': 'e', '森': '?', '\t': ' '} {
		if c.glyphFor(lacking) != c.glyphFor(nearest) {
			t.Errorf("%q is not drawn as %q", lacking, nearest)
		}
	}
}

func TestTextIsShrunkBeforeItIsShortened(t *testing.T) {
	c, room := newCanvas(t), Rect{X: 100, Y: 100, W: 300, H: 50}
	for text, shortened := range map[string]bool{"Mill": false, "The old mill by the stream": false, strings.Repeat("Mühle ", 400): true, strings.Repeat("\xff", 90): true} {
		overlay := c.Paint(1280, 720, func() { c.Text(room, 32, Middle, palette.Ink, text) })
		if c.Marks[0].Shortened != shortened {
			t.Errorf("%.30q: shortened is %v", text, !shortened)
		}
		for _, corner := range overlay.Corners {
			if x := float64(corner.X); x < room.X-3 || x > room.Right()+3 {
				t.Fatalf("%.30q reaches %v", text, x)
			}
		}
	}
}

func TestWrapBreaksAtSpacesAndLosesNothing(t *testing.T) {
	const text = "Åsa has moved into the new cabin by the lake"
	c := newCanvas(t)
	c.Paint(1280, 720, func() {
		for _, most := range []int{1, 2, 9} {
			lines := c.Wrap(24, 160, most, text)
			if len(lines) > most || strings.Join(lines, " ") != text {
				t.Errorf("in %d lines: %q", most, lines)
			}
			for _, line := range lines[:len(lines)-1] {
				if c.Width(24, line) > 160 {
					t.Errorf("%q is too wide", line)
				}
			}
		}
	})
}

// Dragging a window's corner asks for the letters at one size after another.
func TestAFullAtlasStartsAgain(t *testing.T) {
	const letters = "ABCDEFGHIJKLMN"
	c, restarts := newCanvas(t), 0
	for height := 2000; restarts == 0; height += 8 {
		held := len(c.atlas.sprites)
		overlay := c.Paint(2*height, height, func() { c.Text(c.Screen, 80, Left, palette.Ink, letters) })
		if len(overlay.Corners) != 6*len(letters) {
			t.Fatalf("%d letters are drawn at a height of %d", len(overlay.Corners)/6, height)
		}
		if len(c.atlas.sprites) < held {
			restarts++
		}
	}
}
