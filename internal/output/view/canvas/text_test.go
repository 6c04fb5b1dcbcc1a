package canvas

import (
	"slices"
	"strings"
	"testing"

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
}

func TestLettersFromTheSystemsFontsAreDrawnOrWarnedOf(t *testing.T) {
	draw := func(c *Canvas, text string) []drawing.Corner {
		return slices.Clone(c.Paint(1280, 720, func() { c.Text(c.Screen, 30, Left, palette.Ink, text) }).Corners)
	}
	var told []error
	c := newCanvas(t)
	c.OnLackingLetter(func(err error) { told = append(told, err) })
	draw(c, "李つ김")
	if len(told) > 0 {
		t.Skipf("%v", told[0])
	}
	// The one stroke of the letter for "one" is as wide as the font is large, and thin.
	stroke := c.glyph('一', 100).in.Size()
	if stroke.X < 85 || stroke.X > 100 || stroke.Y > 20 || slices.Equal(draw(c, "李明"), draw(c, "王芳")) {
		t.Errorf("the stroke is %v, or two names look alike", stroke)
	}

	t.Setenv("PATH", t.TempDir())
	c.SetLanguage("ja")
	draw(c, "李明 つ")
	if len(told) != 1 || !strings.Contains(told[0].Error(), "fonts-noto-cjk") {
		t.Errorf("with no font, it told %v", told)
	}
}

func TestLinesWithoutSpacesBreakBetweenLetters(t *testing.T) {
	for _, c := range []struct{ fits, rest, line string }{
		{"A ボタンで村を作", "ります", "A ボタンで村を作"},
		{"村を作ります", "。次", "村を作りま"},
		{"押して「", "建てる」", "押して"},
		{"力は 120", "W です", "力は"},
		{"마을을 만듭", "니다", "마을을"},
		{"Unbreak", "able", "Unbreak"},
	} {
		if got := (c.fits + c.rest)[:lineBreak(c.fits+c.rest, len(c.fits))]; got != c.line {
			t.Errorf("%s%s breaks after %q", c.fits, c.rest, got)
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
