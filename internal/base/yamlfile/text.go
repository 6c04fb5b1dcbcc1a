package yamlfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 4 << 20

// BeforeReading is told of each file that [ReadFile] is about to read, and may refuse it.
// A program that wants to know its inputs sets it once, before it reads anything.
var BeforeReading = func(string) error { return nil }

// ReadFile returns a file's bytes, and refuses one over [MaxBytes] without reading it all.
func ReadFile(path string) ([]byte, error) { return ReadUpTo(path, MaxBytes) }

// ReadUpTo is [ReadFile] with another limit.
func ReadUpTo(path string, limit int) ([]byte, error) {
	if err := BeforeReading(path); err != nil {
		return nil, err
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, int64(limit)+1))
	if err != nil {
		return nil, unreadable(path, err)
	}
	if len(data) > limit {
		return nil, TooLarge(path, limit)
	}
	return data, nil
}

func unreadable(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return Pos{File: path}.Errorf("cannot be read: %v", err)
}

// TooLarge refuses a file that has more bytes than a limit.
func TooLarge(name string, limit int) error {
	return Pos{File: name}.Errorf("is larger than the limit of %d MiB", limit>>20)
}

// ToUTF8 decodes UTF-8, UTF-16 with its byte order mark, and Windows-1252. It has no limit of size, and tidies nothing.
func ToUTF8(name string, data []byte) ([]byte, error) {
	rest, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, Pos{File: name}.Errorf("is not text: %v", err)
	}
	// runes.If is meant for this, but it can cut a letter in two at the end of each 4,096 bytes.
	decoded := make([]byte, 0, len(rest))
	for len(rest) > 0 {
		r, size := utf8.DecodeRune(rest)
		if size == 1 {
			r = charmap.Windows1252.DecodeByte(rest[0])
		}
		decoded = utf8.AppendRune(decoded, r)
		rest = rest[size:]
	}
	return decoded, nil
}

// Text returns a file's content as [ToUTF8] does, with LF line ends. It makes no-break spaces plain, and drops those of no width.
func Text(name string, data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", TooLarge(name, MaxBytes)
	}
	decoded, err := ToUTF8(name, data)
	if err != nil {
		return "", err
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\u2060", "", "\u00a0", " ", "\u202f", " ").Replace(string(decoded))
	text = strings.TrimSuffix(text, "\x1a") // the end-of-file mark of old DOS tools
	if i := strings.IndexFunc(text, isControl); i >= 0 {
		const complaint = "holds the control character %#02x; is this a text file? If it is UTF-16 with no byte order mark, save it as UTF-8"
		return "", Pos{name, 1, 1}.after(text[:i]).Errorf(complaint, text[i])
	}
	return text, nil
}

func isControl(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }

// after returns the place reached by reading text from p.
func (p Pos) after(text string) Pos {
	if i := strings.LastIndexByte(text, '\n'); i >= 0 {
		p.Line += strings.Count(text, "\n")
		p.Col, text = 1, text[i+1:]
	}
	p.Col += utf8.RuneCountInString(text)
	return p
}
