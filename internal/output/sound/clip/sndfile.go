//go:build cgo

package clip

/*
#cgo pkg-config: sndfile
#include <sndfile.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static sf_count_t lengthOf(void *fd) {
	struct stat info;
	return fstat((intptr_t)fd, &info) == 0 ? info.st_size : -1;
}

static sf_count_t seekShortOfEnd(sf_count_t offset, int whence, void *fd) {
	return whence == SEEK_END ? -1 : lseek((intptr_t)fd, offset, whence);
}

static sf_count_t readFrom(void *into, sf_count_t bytes, void *fd) {
	ssize_t got = read((intptr_t)fd, into, bytes);
	return got < 0 ? 0 : got;
}

static sf_count_t placeIn(void *fd) { return lseek((intptr_t)fd, 0, SEEK_CUR); }

// openUnmeasured hides a file's end from the MP3 decoder. If an MP3 does not state its length, the decoder
// guesses one from the file's size and the first frame, and libsndfile stops there, even in the middle of a song.
static SNDFILE *openUnmeasured(intptr_t fd, SF_INFO *info) {
	static SF_VIRTUAL_IO io = {lengthOf, seekShortOfEnd, readFrom, NULL, placeIn};
	return sf_open_virtual(&io, SFM_READ, info, (void *)fd);
}
*/
import "C"

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unsafe"
)

// opening guards libsndfile's one note of why the last file would not open.
var opening sync.Mutex

// decoder reads whatever libsndfile does.
type decoder struct {
	sound  *C.SNDFILE
	file   *os.File
	format Format
	// floats are asked for, since libsndfile does not scale a file of them to 16 bits.
	// They are few, because a read that meets a fault gives nothing.
	floats []C.float
}

func openDecoder(file *os.File) (*decoder, error) {
	opening.Lock()
	defer opening.Unlock()
	const floatsAtOnce = 512
	var info C.SF_INFO
	d := &decoder{file: file, floats: make([]C.float, floatsAtOnce)}
	if strings.EqualFold(filepath.Ext(file.Name()), ".mp3") {
		d.sound = C.openUnmeasured(C.intptr_t(file.Fd()), &info)
	}
	if d.sound == nil { // only by its name does libsndfile know an MP3 that begins with padding
		path := C.CString(file.Name())
		defer C.free(unsafe.Pointer(path))
		info = C.SF_INFO{}
		d.sound = C.sf_open(path, C.SFM_READ, &info)
	}
	if d.sound == nil {
		return nil, whyUnreadable(file, complaintOf(nil))
	}
	d.format = Format{Rate: int(info.samplerate), Channels: int(info.channels)}
	return d, nil
}

func complaintOf(sound *C.SNDFILE) string {
	return strings.TrimRight(strings.Join(strings.Fields(C.GoString(C.sf_strerror(sound))), " "), ".")
}

func (d *decoder) Format() Format { return d.format }

// Read takes a file that is cut short to end there, as recorders leave such files.
func (d *decoder) Read(samples []int16) (filled int, err error) {
	for piece := range slices.Chunk(samples[:len(samples)-len(samples)%d.format.Channels], len(d.floats)) {
		got := max(0, int(C.sf_read_float(d.sound, &d.floats[0], C.sf_count_t(len(piece)))))
		got -= got % d.format.Channels
		for i, sample := range d.floats[:got] {
			piece[i] = FromFloat(float64(sample) * -math.MinInt16 / math.MaxInt16) // so that 16 bits come back as they were
		}
		filled += got
		switch {
		case got == len(piece):
		case C.sf_error(d.sound) == C.SF_ERR_NO_ERROR || d.atEnd():
			return filled, io.EOF
		default:
			return filled, fmt.Errorf("is damaged (%s); copy it again", complaintOf(d.sound))
		}
	}
	return filled, nil
}

func (d *decoder) atEnd() bool {
	_, err := d.file.Read(make([]byte, 1))
	return errors.Is(err, io.EOF)
}

func (d *decoder) close() { C.sf_close(d.sound) }
