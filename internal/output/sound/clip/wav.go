package clip

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

const saveAdvice = "save it as 16-bit PCM WAV"

var le = binary.LittleEndian

// openWAV reads up to the samples. A file that ends before its stated length plays what it has, as recorders leave such files.
func openWAV(file io.Reader) (Stream, error) {
	const mostChunks = 1000
	in := bufio.NewReader(file)
	var head [12]byte
	if _, err := io.ReadFull(in, head[:]); err != nil || string(head[:4]) != "RIFF" || string(head[8:]) != "WAVE" {
		return nil, errors.New("is not a WAV file; " + saveAdvice)
	}
	var stream *pcm
	for range mostChunks {
		if _, err := io.ReadFull(in, head[:8]); err != nil {
			break
		}
		size := int64(le.Uint32(head[4:]))
		switch string(head[:4]) {
		case "fmt ":
			format, _ := in.Peek(int(min(size, 40))) // a short one is refused next
			var err error
			if stream, err = readFormat(format); err != nil {
				return nil, err
			}
		case "data":
			if stream == nil {
				return nil, errors.New("has its samples before their format; " + saveAdvice)
			}
			stream.in = io.LimitReader(in, size)
			return stream, nil
		}
		if _, err := io.CopyN(io.Discard, in, size+size%2); err != nil {
			break
		}
	}
	return nil, errors.New("ends before its samples begin; copy it again")
}

func readFormat(chunk []byte) (*pcm, error) {
	const whole, float, extensible = 1, 3, 0xfffe
	if len(chunk) < 16 {
		return nil, errors.New("is cut short in its format; copy it again")
	}
	encoding, bits := le.Uint16(chunk), int(le.Uint16(chunk[14:]))
	if encoding == extensible && len(chunk) >= 26 {
		encoding = le.Uint16(chunk[24:])
	}
	p := &pcm{format: Format{Rate: int(le.Uint32(chunk[4:])), Channels: int(le.Uint16(chunk[2:]))}, width: (bits + 7) / 8}
	switch {
	case p.format.Channels < 1 || p.format.Channels > 2:
		return nil, fmt.Errorf("has %d channels; save it as mono or stereo", p.format.Channels)
	case p.format.Rate < 4000 || p.format.Rate > 384_000:
		return nil, fmt.Errorf("has a rate of %d Hz; save it at one from 4000 to 384000", p.format.Rate)
	case encoding == whole && p.width == 1:
		p.decode = func(b []byte) int16 { return (int16(b[0]) - 128) << 8 }
	case encoding == whole && p.width >= 2 && p.width <= 4:
		p.decode = topBits
	case encoding == float && bits == 32:
		p.decode = func(b []byte) int16 { return FromFloat(float64(math.Float32frombits(le.Uint32(b)))) }
	case encoding == float && bits == 64:
		p.decode = func(b []byte) int16 { return FromFloat(math.Float64frombits(le.Uint64(b))) }
	default:
		return nil, fmt.Errorf("has %d-bit samples in encoding %d, which is not read; %s", bits, encoding, saveAdvice)
	}
	return p, nil
}

func topBits(sample []byte) int16 { return int16(le.Uint16(sample[len(sample)-2:])) }

// FromFloat takes a sample from -1 to 1, and holds one beyond to that.
func FromFloat(sample float64) int16 {
	if math.IsNaN(sample) {
		return 0
	}
	return int16(math.RoundToEven(math.MaxInt16 * min(max(sample, -1), 1)))
}

// pcm is a Stream of bare samples, each of width bytes.
type pcm struct {
	in     io.Reader
	format Format
	width  int
	decode func([]byte) int16
	bytes  []byte
}

func (p *pcm) Format() Format { return p.format }

func (p *pcm) Read(samples []int16) (int, error) {
	size := len(samples) * p.width
	if cap(p.bytes) < size {
		p.bytes = make([]byte, size)
	}
	got, err := io.ReadFull(p.in, p.bytes[:size])
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	n := got / (p.width * p.format.Channels) * p.format.Channels
	for i := range n {
		samples[i] = p.decode(p.bytes[i*p.width : (i+1)*p.width])
	}
	return n, err
}
