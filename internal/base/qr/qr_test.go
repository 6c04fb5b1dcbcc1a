package qr_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/base/qr"
)

// scan returns what zbarimg makes of a text's code, in the character set that it finds there or guesses.
func scan(t *testing.T, text string) string {
	t.Helper()
	const scale = 4
	rows, err := qr.Squares(text)
	if err != nil {
		t.Fatal(err)
	}
	side := scale * len(rows)
	picture := fmt.Appendf(nil, "P5 %d %d 255\n", side, side)
	for i := range side * side {
		grey := byte(255)
		if rows[i/side/scale][i%side/scale] {
			grey = 0
		}
		picture = append(picture, grey)
	}
	path := filepath.Join(t.TempDir(), "code.pgm")
	if err := os.WriteFile(path, picture, 0o600); err != nil {
		t.Fatal(err)
	}
	read, err := exec.Command("zbarimg", "--quiet", "--nodbus", "--raw", "--oneshot", path).Output()
	if err != nil {
		t.Fatalf("zbarimg finds no code for %q: %v", text, err)
	}
	return strings.TrimSuffix(string(read), "\n")
}

func TestAScannerReadsEveryAlphabetAsItWasWritten(t *testing.T) {
	if _, err := exec.LookPath("zbarimg"); err != nil {
		t.Skip("zbarimg, of the package zbar-tools, is not installed")
	}
	texts := []string{
		"http://192.168.1.20:7879/answer/#0aZ", "Tiedekeskus Ähtäri\nMatka: 1,3 km", "Musée de Genève", "Łódź", "Велосипед", "Ποδήλατο", "科学館",
	}
	for _, text := range texts {
		if read := scan(t, text); read != text {
			t.Errorf("%q is read as %q", text, read)
		}
	}
}

func TestTextThatFitsNoCodeIsRefused(t *testing.T) {
	if rows, err := qr.Squares(strings.Repeat("é", 1500)); err == nil {
		t.Errorf("3,000 bytes gave a code of %d rows", len(rows))
	}
}
