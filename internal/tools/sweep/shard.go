package sweep

import (
	"fmt"
	"strconv"
	"strings"
)

// Shard is one of some equal parts of a sweep, from 1. A whole sweep is 1/1.
type Shard struct{ Part, Of int }

// UnmarshalText reads i/n.
func (s *Shard) UnmarshalText(text []byte) error {
	part, of, _ := strings.Cut(string(text), "/")
	s.Part, _ = strconv.Atoi(part)
	s.Of, _ = strconv.Atoi(of)
	if s.Part < 1 || s.Part > s.Of || s.Of > mostRuns {
		return fmt.Errorf("write i/n, with i from 1 to n and n up to %d, such as 2/8; not %.40q", mostRuns, text)
	}
	return nil
}

// MarshalText writes i/n.
func (s Shard) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func (s Shard) String() string { return fmt.Sprint(s.Part, "/", s.Of) }

// span returns the numbers of its runs.
func (s Shard) span(runs int) (first, end int) {
	return (s.Part - 1) * runs / s.Of, s.Part * runs / s.Of
}
