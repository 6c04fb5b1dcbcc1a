package config

import (
	"fmt"
	"strconv"
	"strings"
)

// Size is a picture's size in pixels, written WxH.
type Size struct{ Width, Height int }

// MarshalText gives WxH.
func (s Size) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%dx%d", s.Width, s.Height), nil }

// UnmarshalText reads WxH, from 160x90 to 7680x4320.
func (s *Size) UnmarshalText(text []byte) error {
	across, down, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(string(text)), "x")
	width, widthErr := strconv.Atoi(across)
	height, heightErr := strconv.Atoi(down)
	if widthErr != nil || heightErr != nil || width < 160 || width > 7680 || height < 90 || height > 4320 {
		return fmt.Errorf("%.40q is not a size; write one like 1280x720, from 160x90 to 7680x4320", text)
	}
	*s = Size{width, height}
	return nil
}
