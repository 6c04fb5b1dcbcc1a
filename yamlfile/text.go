package yamlfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 4 << 20

// BeforeReading is told of each file that [ReadFile] is about to read, and may refuse it.
// A program that wants to know its inputs sets it once, before it reads anything.
var BeforeReading = func(string) error { return nil }

// ReadFile returns a file's bytes, and refuses one over [MaxBytes] without reading it all.
func ReadFile(path string) ([]byte, error) {
	if err := BeforeReading(path); err != nil {
		return nil, err
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxBytes+1))
	if err != nil {
		return nil, unreadable(path, err)
	}
	if len(data) > MaxBytes {
		return nil, tooLarge(path)
	}
	return data, nil
}

func unreadable(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return Pos{File: path}.Errorf("cannot be read: %v", err)
}

func tooLarge(name string) error {
	return Pos{File: name}.Errorf("is larger than the limit of %d MiB", MaxBytes>>20)
}

// Text returns a file's content as UTF-8 with LF line ends and no byte order
// mark. It reads UTF-8, UTF-16 and Windows-1252, makes no-break spaces plain, and drops those of no width.
func Text(name string, data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", tooLarge(name)
	}
	if enc := foreignEncoding(data); enc != nil {
		var err error
		if data, err = enc.NewDecoder().Bytes(data); err != nil {
			return "", Pos{File: name}.Errorf("is not text: %v", err)
		}
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\u2060", "", "\u00a0", " ", "\u202f", " ").Replace(string(data))
	text = strings.TrimSuffix(text, "\x1a") // the end-of-file mark of old DOS tools
	if i := strings.IndexFunc(text, isControl); i >= 0 {
		return "", Pos{name, 1, 1}.after(text[:i]).Errorf("holds the control character %#02x; is this a text file?", text[i])
	}
	return text, nil
}

func isControl(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }

// foreignEncoding returns nil for UTF-8.
func foreignEncoding(data []byte) encoding.Encoding {
	startsLike := func(first, second bool) bool {
		return len(data) >= 2 && len(data)%2 == 0 && (data[0] == 0) == first && (data[1] == 0) == second
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), startsLike(false, true):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), startsLike(true, false):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}

// after returns the place reached by reading text from p.
func (p Pos) after(text string) Pos {
	if i := strings.LastIndexByte(text, '\n'); i >= 0 {
		p.Line += strings.Count(text, "\n")
		p.Col, text = 1, text[i+1:]
	}
	p.Col += utf8.RuneCountInString(text)
	return p
}
