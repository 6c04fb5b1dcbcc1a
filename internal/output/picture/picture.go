// Package picture writes the program's PNG files. Each says in a text chunk what
// kind of picture it is, so that it can be told from a photograph or a map's image.
package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"slices"

	"pedalvale/internal/base/outfile"
)

// Kind is a sort of picture.
type Kind struct {
	outfile.Kind
	// label is the chunk that marks such a picture.
	label []byte
}

// The kinds. A screenshot is private, since it shows the rider's pulse.
var (
	Screenshot = newKind("screenshot", outfile.Kind{Private: true, MakesFolders: true})
	Gallery    = newKind("gallery picture", outfile.Kind{MakesFolders: true})
	MapPreview = newKind("map preview", outfile.Kind{})
)

// headerSize is that of a PNG's signature and its IHDR chunk, which the label follows.
const headerSize = 33

func newKind(name string, file outfile.Kind) Kind {
	k := Kind{Kind: file, label: textChunk("Software", "Pedalvale "+name)}
	k.Name = "a " + name
	k.Replaces = k.recognises
	return k
}

func textChunk(keyword, text string) []byte {
	data := keyword + "\x00" + text
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	chunk = append(chunk, "tEXt"+data...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

func (k Kind) recognises(earlier io.Reader) bool {
	head := make([]byte, headerSize+len(k.label))
	if _, err := io.ReadFull(earlier, head); err != nil || !bytes.HasPrefix(head, []byte("\x89PNG")) {
		return false
	}
	return bytes.HasSuffix(head, k.label) || isFromFirstRelease(head)
}

// isFromFirstRelease knows the pictures that had no label by the habits of Go's encoder: 8-bit RGB,
// and then at once a chunk of exactly 32 KiB of pixels. Cameras and paint programs put other chunks first.
func isFromFirstRelease(head []byte) bool {
	const depthAndColourAt = 24
	return bytes.HasPrefix(head[depthAndColourAt:], []byte{8, 2}) && bytes.HasPrefix(head[headerSize:], []byte("\x00\x00\x80\x00IDAT\x78\x9c"))
}

// Save writes a picture of this kind.
func (k Kind) Save(path string, picture image.Image) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	return k.WriteBytes(path, slices.Insert(encoded.Bytes(), headerSize, k.label...))
}
