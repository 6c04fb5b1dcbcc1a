package clip

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

func openMP3(file io.Reader) (stream Stream, err error) {
	defer blameFile(&err)
	// Given a file that can seek, the decoder would read it all through first.
	decoder, err := mp3.NewDecoder(bufio.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("is not an MP3 file that can be read (%s); %s", err.Error(), saveAdvice)
	}
	return &pcm{in: guarded{decoder}, format: Format{decoder.SampleRate(), 2}, width: 2, decode: topBits}, nil
}

type guarded struct{ decoder io.Reader }

func (g guarded) Read(bytes []byte) (n int, err error) {
	defer blameFile(&err)
	return g.decoder.Read(bytes)
}

// blameFile keeps a decoder's panic on damaged data from ending the ride.
func blameFile(err *error) {
	if recover() != nil {
		*err = errors.New("is damaged; copy it again")
	}
}
