package mapfile

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"pedalvale/internal/base/yamlfile"
)

// colour is red, green and blue.
type colour [3]uint8

func colourOf(c color.NRGBA64) colour {
	narrow := func(v uint16) uint8 { return uint8((uint32(v) + 0x80) / 0x101) }
	return colour{narrow(c.R), narrow(c.G), narrow(c.B)}
}

func (c colour) String() string { return fmt.Sprintf("#%x", c[:]) }

// unlike is the square of the distance between two colours.
func (c colour) unlike(other colour) (sum int) {
	for i := range c {
		gap := int(c[i]) - int(other[i])
		sum += gap * gap
	}
	return sum
}

// parseColour reads "#ff8000", "#f80", either without its #, a CSS name, or [255, 128, 0].
func parseColour(n *yamlfile.Node) (c colour, ok bool) {
	if n.Kind == yamlfile.List && len(n.Items) == len(c) {
		for i, item := range n.Items {
			part, err := strconv.ParseUint(item.Text, 10, 8)
			if err != nil {
				return c, false
			}
			c[i] = uint8(part)
		}
		return c, true
	}
	text := strings.ToLower(strings.TrimSpace(n.Text))
	if named, known := colornames.Map[text]; known {
		return colour{named.R, named.G, named.B}, true
	}
	digits := []byte(strings.TrimPrefix(text, "#"))
	if len(digits) == len(c) {
		digits = []byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]}
	}
	if len(digits) != 2*len(c) {
		return c, false
	}
	_, err := hex.Decode(c[:], digits)
	return c, err == nil
}
