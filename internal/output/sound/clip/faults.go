//go:build cgo

package clip

import (
	"fmt"
	"os"
	"strings"
)

// signatures tell a file's format by the bytes at some place near its start.
var signatures = []struct {
	at            int
	bytes, format string
	readable      bool
}{
	{8, "WAVE", "a WAV", true}, {8, "AIF", "an AIFF", true}, {0, "fLaC", "a FLAC", true}, {0, "OggS", "an Ogg", true}, {0, "ID3", "an MP3", true},
	{4, "ftyp", "an MPEG-4 (AAC or ALAC)", false}, {0, "\xff\xf1", "an AAC", false}, {0, "\xff\xf9", "an AAC", false},
	{0, "\x30\x26\xb2\x75", "a Windows Media", false}, {0, "\x1a\x45\xdf\xa3", "a WebM or Matroska", false},
	{0, "MAC ", "a Monkey's Audio", false}, {0, "wvpk", "a WavPack", false}, {0, "MThd", "a MIDI", false},
}

// whyUnreadable names the format of a file that the decoder has refused, whose ending may well be wrong.
func whyUnreadable(file *os.File, complaint string) error {
	head := make([]byte, 12)
	_, _ = file.ReadAt(head, 0) // what is not there matches nothing
	for _, s := range signatures {
		switch {
		case !strings.HasPrefix(string(head[s.at:]), s.bytes):
		case !s.readable:
			return fmt.Errorf("is %s file, which the game cannot play; convert it with `ffmpeg -i FILE track.ogg`", s.format)
		case s.bytes == "ID3":
			// libsndfile's complaint of any bad MP3 is that the file does not exist.
			return fmt.Errorf("is %s file with no sound that can be read; copy it again", s.format)
		default:
			return fmt.Errorf("is %s file that is damaged or of a rare kind (%s); copy it again, or save it as 16-bit WAV", s.format, complaint)
		}
	}
	return fmt.Errorf("is not a sound file; save it as %s", Formats)
}
