// Package clip holds sound as samples, and reads it from files with libsndfile.
package clip

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"slices"
)

// MaxSamples bounds a clip that is held whole: about five minutes of stereo at 48 kHz.
const MaxSamples = 30_000_000

// Format is how samples are to be played. Two channels take turns, left first.
type Format struct{ Rate, Channels int }

// Clip is a whole sound.
type Clip struct {
	Format
	Samples []int16
}

// Seconds returns the length.
func (c *Clip) Seconds() float64 { return float64(len(c.Samples)) / float64(c.Rate*c.Channels) }

// FromFloat takes a sample from -1 to 1, and holds one beyond to that.
func FromFloat(sample float64) int16 {
	if math.IsNaN(sample) {
		return 0
	}
	return int16(math.RoundToEven(math.MaxInt16 * min(max(sample, -1), 1)))
}

// Stream is a sound that is read a piece at a time.
type Stream interface {
	Format() Format
	// Read gives whole frames, and fills samples unless it also returns an error. That is io.EOF at the end.
	Read(samples []int16) (int, error)
}

// File is a Stream to be closed. Its errors begin with its path.
type File struct {
	*decoder
	file *os.File
}

// ErrNoDecoder is the fault of every file that can be opened, in a build without cgo.
var ErrNoDecoder = errors.New("is not read by this build, which has no sound")

// Open reads the head of a file, whose content tells its format.
func Open(path string) (*File, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: is not a plain file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, named(path, err)
	}
	d, err := openDecoder(file)
	if err != nil {
		file.Close()
		return nil, named(path, err)
	}
	opened := &File{d, file}
	if err := d.Format().check(); err != nil {
		opened.Close()
		return nil, named(path, err)
	}
	return opened, nil
}

func (f Format) check() error {
	switch {
	case f.Channels > 2:
		return fmt.Errorf("has %d channels; save it as mono or stereo", f.Channels)
	case f.Rate < 4000 || f.Rate > 384_000:
		return fmt.Errorf("has a rate of %d Hz; save it at one from 4000 to 384000", f.Rate)
	}
	return nil
}

func (f *File) Read(samples []int16) (int, error) {
	n, err := f.decoder.Read(samples)
	if err != nil && !errors.Is(err, io.EOF) {
		err = named(f.file.Name(), err)
	}
	return n, err
}

// Close closes the file.
func (f *File) Close() {
	f.close()
	f.file.Close()
}

func named(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: cannot be read: %w", path, inner.Err)
	}
	return fmt.Errorf("%s: %w", path, err)
}

// ErrEmpty is the fault of a file that is well formed, and has no samples.
var ErrEmpty = errors.New("holds no sound")

// Load reads a whole file.
func Load(path string) (*Clip, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	const piece = 1 << 14
	c := &Clip{Format: file.Format()}
	for err == nil && len(c.Samples) <= MaxSamples {
		had, n := len(c.Samples), 0
		c.Samples = slices.Grow(c.Samples, piece)
		n, err = file.Read(c.Samples[had : had+piece])
		c.Samples = c.Samples[:had+n]
	}
	switch {
	case len(c.Samples) > MaxSamples:
		return nil, fmt.Errorf("%s: is longer than the limit of %d million samples for a clip; shorten it", path, MaxSamples/1_000_000)
	case !errors.Is(err, io.EOF):
		return nil, err
	case len(c.Samples) == 0:
		return nil, named(path, ErrEmpty)
	}
	return c, nil
}
