package console

import (
	"crypto/rand"
	"io"
	"os"
	"path/filepath"
	"strings"

	"pedalvale/internal/base/outfile"
)

// ownToken returns the token of a data folder, and makes it if need be. It lasts from one
// ride to the next, so that an open page goes on working. With an error, it lasts for this run alone.
func ownToken(dataDir string) (string, error) {
	path := filepath.Join(dataDir, "console-token")
	stored, _ := os.ReadFile(path) // one that is missing or unfit is replaced
	if token := strings.TrimSpace(string(stored)); isFit(token) {
		return token, nil
	}
	token := rand.Text()
	if err := os.MkdirAll(dataDir, 0o700); err != nil {
		return token, err
	}
	return token, outfile.Replace(path, 0o600, func(w io.Writer) error {
		_, err := io.WriteString(w, token+"\n")
		return err
	})
}

func isFit(token string) bool {
	unfitForCookie := func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune(`";\,`, r) }
	return len(token) >= shortestToken && !strings.ContainsFunc(token, unfitForCookie)
}
