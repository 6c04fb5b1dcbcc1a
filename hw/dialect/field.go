package dialect

import (
	"cmp"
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
	// Base is what a byte counts up to, and Plus is added to each byte.
	Base int `yaml:"base" min:"2" max:"255"`
	Plus int `yaml:"plus" min:"0" max:"128"`
	// Bits is how many of the number's lowest bits are the field's.
	Bits int `yaml:"bits" min:"1" max:"31"`
	// None is the number on the wire that means no reading. When and Until are those that begin and end a stop.
	None  int `yaml:"none" min:"0"`
	When  int `yaml:"when" min:"0" max:"255"`
	Until int `yaml:"until" min:"0" max:"255"`
	// Estimate marks a power that no load may rest on.
	Estimate bool `yaml:"estimate"`

	Scale float64 `yaml:"scale" min:"0.0001" max:"1000"`
	// Instead maps a load that must not be sent to a lower one. The pointer keeps fields comparable.
	Instead *map[float64]float64 `yaml:"instead" min:"0" max:"2000"`

	quantity Quantity
}

// unset is a None, When or Until that the file leaves out.
const unset = -1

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

// radix is what each byte is worth more than the next lower one.
func (f field) radix() int64 {
	if f.Base+f.Plus > 0 {
		return int64(cmp.Or(f.Base, wholeByte-f.Plus))
	}
	return binaryTypes[f.Type].base
}

// limits lets the highest byte pass a Base, as minutes pass 60.
func (f field) limits() (low, high int64) {
	t := binaryTypes[f.Type]
	low, high = t.limits()
	if f.Base+f.Plus > 0 {
		_, lower := binaryType{size: t.size - 1, base: f.radix()}.limits()
		high = int64(wholeByte-f.Plus)*(lower+1) - 1
	}
	if f.Bits > 0 {
		high = min(high, 1<<f.Bits-1)
	}
	return low, high
}

// readNumber reports false for bytes that are not digits of the field's type.
func (f field) readNumber(body []byte) (n int64, isNumber bool) {
	t := binaryTypes[f.Type]
	raw := slices.Clone(body[f.Offset:][:t.size])
	if f.leastFirst() {
		slices.Reverse(raw)
	}
	for _, b := range raw {
		digit, ok := t.digitOf(b)
		if !ok || digit < int64(f.Plus) {
			return 0, false
		}
		n = n*f.radix() + digit - int64(f.Plus)
	}
	if low, high := t.limits(); t.signed && n > high {
		n += 2 * low
	}
	if f.Bits > 0 {
		n &= 1<<f.Bits - 1
	}
	return n, true
}

// meaning reports false for a number that says nothing.
func (f field) meaning(n int64) (v float64, says bool) {
	switch {
	case f.quantity == Stopped && n == int64(f.When):
		return 1, true
	case f.quantity == Stopped:
		return 0, n == int64(f.Until)
	case f.None != unset && n == int64(f.None):
		return 0, f.quantity == Pulse // a pulse of 0 is none, and ends the one before
	}
	return f.scaled(float64(n)), true
}

func (f field) writeBytes(body []byte, v float64) {
	t := binaryTypes[f.Type]
	low, high := f.limits()
	n := f.count(v, 1, low, high)
	switch {
	case f.quantity == Stopped && v > 0:
		n = int64(f.When)
	case f.quantity == Stopped:
		n = int64(f.Until)
	case n < 0:
		n -= 2 * low
	}
	raw := body[f.Offset:][:t.size]
	for i := range raw {
		digit := n
		if i < len(raw)-1 {
			digit %= f.radix()
		}
		raw[i] = t.byteOf(byte(digit)) + byte(f.Plus)
		n /= f.radix()
	}
	if !f.leastFirst() {
		slices.Reverse(raw)
	}
}
