// Package cliptest writes WAV files for tests.
package cliptest

import (
	"bytes"
	"encoding/binary"
)

// The encodings of samples.
const (
	PCM   = 1
	Float = 3
)

// WAV returns a file of samples, which are a slice of any fixed-size type.
func WAV(encoding, channels, rate, bits int, samples any) []byte {
	var file bytes.Buffer
	size := binary.Size(samples)
	for _, part := range []any{
		[]byte("RIFF"), uint32(36 + size), []byte("WAVEfmt "), uint32(16), uint16(encoding), uint16(channels),
		uint32(rate), uint32(rate * channels * bits / 8), uint16(channels * bits / 8), uint16(bits), []byte("data"), uint32(size), samples,
	} {
		if err := binary.Write(&file, binary.LittleEndian, part); err != nil {
			panic(err)
		}
	}
	return file.Bytes()
}
