package dialect

import (
	"math"
	"slices"
)

// field is where a number sits in a message, and how it is written.
type field struct {
	Index     int  `yaml:"index" min:"0" max:"63"`
	Nth       int  `yaml:"nth" min:"1" max:"64"`
	Character int  `yaml:"character" min:"1" max:"250"`
	Digits    int  `yaml:"digits" min:"1" max:"9"`
	Decimals  int  `yaml:"decimals" min:"0" max:"4"`
	Hex       bool `yaml:"hex"`
	Spaces    bool `yaml:"spaces"`

	Offset int    `yaml:"offset" min:"0" max:"250"`
	Type   string `yaml:"type" oneof:"u8 s8 u16 s16 u24 u32 bcd8 bcd16 ascii3 ascii4"`
	Order  string `yaml:"order" oneof:"little big"`

	Scale float64 `yaml:"scale" min:"0.0001" max:"1000"`
	// Instead maps a load that must not be sent to a lower one. The pointer keeps fields comparable.
	Instead *map[float64]float64 `yaml:"instead" min:"0" max:"2000"`

	quantity Quantity
}

// binaryType is a number of size bytes, each a digit in the base.
type binaryType struct {
	size   int
	base   int64
	signed bool
}

const (
	wholeByte    = 256
	packedDigits = 100 // two decimal digits in a byte
	asciiDigit   = 10
)

var binaryTypes = map[string]binaryType{
	"u8": {1, wholeByte, false}, "u16": {2, wholeByte, false}, "u24": {3, wholeByte, false}, "u32": {4, wholeByte, false},
	"s8": {1, wholeByte, true}, "s16": {2, wholeByte, true},
	"bcd8": {1, packedDigits, false}, "bcd16": {2, packedDigits, false},
	"ascii3": {3, asciiDigit, false}, "ascii4": {4, asciiDigit, false},
}

func (t binaryType) limits() (low, high int64) {
	values := int64(1)
	for range t.size {
		values *= t.base
	}
	if t.signed {
		return -values / 2, values/2 - 1
	}
	return 0, values - 1
}

func (t binaryType) digitOf(b byte) (digit int64, ok bool) {
	switch t.base {
	case packedDigits:
		return int64(b>>4*10 + b&0xF), b>>4 <= 9 && b&0xF <= 9
	case asciiDigit:
		return int64(b & 0xF), b >= '0' && b <= '9' || b == ' ' // a space counts as 0
	}
	return int64(b), true
}

func (t binaryType) byteOf(digit byte) byte {
	switch t.base {
	case packedDigits:
		return digit/10<<4 | digit%10
	case asciiDigit:
		return '0' + digit
	}
	return digit
}

// span is the columns or the bytes that a field takes.
func (f field) span(text bool) (from, to int) {
	if text {
		return f.Index, f.Index + 1
	}
	return f.Offset, f.Offset + binaryTypes[f.Type].size
}

func (f field) overlaps(other field, text bool) bool {
	from, to := f.span(text)
	otherFrom, otherTo := other.span(text)
	switch {
	case from >= otherTo || otherFrom >= to:
		return false
	case f.Nth > 0 && other.Nth > 0:
		return f.Nth == other.Nth
	case f.Character > 0 && other.Character > 0:
		return f.Character < other.Character+other.Digits && other.Character < f.Character+f.Digits
	}
	// Whether a counted number meets a placed one depends on the line.
	return f.Nth+f.Character == 0 || other.Nth+other.Character == 0
}

// scaled rounds to a millionth, so that 266 tenths are 26.6 and no more.
func (f field) scaled(count float64) float64 { return math.Round(count*f.Scale*1e6) / 1e6 }

// sendable returns v, or the lower load that stands in for it.
func (f field) sendable(v float64) float64 {
	if f.Instead != nil {
		if lower, listed := (*f.Instead)[math.Round(v*1e6)/1e6]; listed {
			return lower
		}
	}
	return v
}

// count returns the nearest number within limits that stands for v, in so many parts of one.
func (f field) count(v, parts float64, low, high int64) int64 {
	if math.IsNaN(v) {
		return 0
	}
	return int64(min(max(math.Round(f.sendable(v)/f.Scale*parts), float64(low)), float64(high)))
}

// leastFirst reports whether the least digit is sent first, which text digits never are.
func (f field) leastFirst() bool {
	return f.Order == "little" && binaryTypes[f.Type].base != asciiDigit
}

// readBytes reports false for bytes that are not digits of the field's type.
func (f field) readBytes(body []byte) (float64, bool) {
	t := binaryTypes[f.Type]
	raw := slices.Clone(body[f.Offset:][:t.size])
	if f.leastFirst() {
		slices.Reverse(raw)
	}
	var n int64
	for _, b := range raw {
		digit, ok := t.digitOf(b)
		if !ok {
			return 0, false
		}
		n = n*t.base + digit
	}
	if low, high := t.limits(); t.signed && n > high {
		n += 2 * low
	}
	return f.scaled(float64(n)), true
}

func (f field) writeBytes(body []byte, v float64) {
	t := binaryTypes[f.Type]
	low, high := t.limits()
	n, raw := f.count(v, 1, low, high), body[f.Offset:][:t.size]
	if n < 0 {
		n -= 2 * low
	}
	for i := range raw {
		raw[i], n = t.byteOf(byte(n%t.base)), n/t.base
	}
	if !f.leastFirst() {
		slices.Reverse(raw)
	}
}
