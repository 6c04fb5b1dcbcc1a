package serialbike

import (
	"bytes"
	"math/rand/v2"
	"sync"
	"time"
	"unicode"
)

// Quirks make an [Emulator] as awkward as real consoles are. The zero Quirks has none.
type Quirks struct {
	// Baud is the only speed that the console understands, unless it is 0.
	Baud int
	// Case is the only letter case that it takes. It is for dialects with either_case.
	Case LetterCase
	// Address is the console's, in a dialect that has one.
	Address uint16
	Noise   Noise
	// Seed fixes the noise: the same bytes then meet with the same faults.
	Seed uint64
}

// Noise is what a bad cable does.
type Noise struct {
	// Split delivers each answer in pieces, up to 20 ms apart.
	Split bool
	// Drop and Corrupt are the chances, from 0 to 1, that a byte going either way is lost or changed.
	Drop, Corrupt float64
}

// LetterCase is the requests that a text console takes. It refuses the others.
type LetterCase uint8

// The letter cases.
const (
	EitherCase LetterCase = iota
	UpperCase
	LowerCase
)

// allows goes by the first letter, since a checksum's are always upper case.
func (l LetterCase) allows(frame []byte) bool {
	i := bytes.IndexFunc(frame, unicode.IsLetter)
	return l == EitherCase || i < 0 || unicode.IsUpper(rune(frame[i])) == (l == UpperCase)
}

// cable damages what passes between an emulator and the computer.
type cable struct {
	onlyBaud int

	mu    sync.Mutex
	noise Noise
	// Each has a source of its own, so that how reads fall changes nothing.
	inward, outward, splits *rand.Rand
}

type piece struct {
	after time.Duration
	bytes []byte
}

func newCable(q Quirks) *cable {
	source := func(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(q.Seed, stream)) }
	return &cable{onlyBaud: q.Baud, noise: q.Noise, inward: source(1), outward: source(2), splits: source(3)}
}

// toBike returns what the console hears. At the wrong speed, that is junk.
func (c *cable) toBike(data []byte, baud func() int) []byte {
	if c.onlyBaud != 0 {
		if set := baud(); set != 0 && set != c.onlyBaud {
			return bytes.Repeat([]byte{0xFE}, len(data))
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.damage(data, c.inward)
}

func (c *cable) fromBike(answer []byte) (pieces []piece) {
	const longestPiece, longestGap = 8, 20 // bytes, ms
	c.mu.Lock()
	defer c.mu.Unlock()
	for answer = c.damage(answer, c.outward); len(answer) > 0; {
		next := piece{bytes: answer}
		if c.noise.Split {
			size := 1 + c.splits.IntN(min(longestPiece, (len(answer)+1)/2))
			next = piece{time.Duration(1+c.splits.IntN(longestGap)) * time.Millisecond, answer[:size]}
		}
		pieces = append(pieces, next)
		answer = answer[len(next.bytes):]
	}
	return pieces
}

func (c *cable) damage(data []byte, random *rand.Rand) (arrives []byte) {
	for _, b := range data {
		if random.Float64() < c.noise.Corrupt {
			b ^= byte(1 + random.IntN(255))
		}
		if random.Float64() >= c.noise.Drop {
			arrives = append(arrives, b)
		}
	}
	return arrives
}
