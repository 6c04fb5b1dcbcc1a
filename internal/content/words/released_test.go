package words

import (
	"os"
	"testing"
)

// A translation usually begins as a copy of the whole file, with every key and placeholder.
func TestAWholeWordsFileOfTheFirstReleaseLoads(t *testing.T) {
	text, err := os.ReadFile("testdata/first-release.yaml")
	if err != nil {
		t.Fatal(err)
	}
	book, err := Parse("first-release.yaml", text)
	if err != nil {
		t.Fatal(err)
	}
	if warnings := book.Warnings(nil); len(warnings) != len(retired) {
		t.Errorf("the keys %q are retired, and it warns of %v", retired, warnings)
	}
}
