package picture_test

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"pedalvale/internal/output/picture"
)

func noise(side int) *image.RGBA {
	chance := rand.New(rand.NewPCG(1, 2))
	drawn := image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range drawn.Pix {
		drawn.Pix[i] = 0xff
		if i%4 != 3 {
			drawn.Pix[i] = byte(chance.Uint32())
		}
	}
	return drawn
}

func TestAPictureIsAPNGThatOnlyItsOwnKindKnows(t *testing.T) {
	kinds := []picture.Kind{picture.Screenshot, picture.Gallery, picture.MapPreview}
	drawn := noise(200)
	for _, kind := range kinds {
		path := filepath.Join(t.TempDir(), "a.png")
		if err := kind.Save(path, drawn); err != nil {
			t.Fatal(err)
		}
		saved, _ := os.ReadFile(path)
		decoded, err := png.Decode(bytes.NewReader(saved))
		if err != nil || !bytes.Equal(decoded.(*image.RGBA).Pix, drawn.Pix) {
			t.Errorf("%s does not read back: %v", kind.Name, err)
		}
		for _, other := range kinds {
			if replaces := other.Replaces(bytes.NewReader(saved)); replaces != (other.Name == kind.Name) {
				t.Errorf("%s replaces %s: %v", other.Name, kind.Name, replaces)
			}
		}
	}
}

func TestOnlyTheFirstReleasesPicturesAreKnownWithoutALabel(t *testing.T) {
	heights := image.NewGray16(image.Rect(0, 0, 200, 200))
	copy(heights.Pix, noise(200).Pix)
	for name, c := range map[string]struct {
		drawn image.Image
		known bool
	}{
		"a screenshot of the first release": {noise(200), true},
		"a height map":                      {heights, false},
		"a small layout":                    {noise(20), false},
	} {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, c.drawn); err != nil {
			t.Fatal(err)
		}
		if known := picture.Screenshot.Replaces(&encoded); known != c.known {
			t.Errorf("%s is taken for a screenshot: %v", name, known)
		}
	}
}
