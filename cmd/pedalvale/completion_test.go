package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// typeInZsh presses Tab after each of its arguments in a real zsh, and writes down the line that results.
const typeInZsh = `zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=($PWD $fpath); autoload -U compinit; compinit -u -D; bindkey -e; note() { print -r -- $BUFFER >>lines; BUFFER= }; zle -N note; bindkey "^T" note; echo REA""DY'
zpty -r shell heard '*READY*'
for typed; do zpty -n -w shell "pedalvale $typed"$'\t\C-t'; done
zpty -w shell 'echo DO""NE'
zpty -r shell heard '*DONE*'
`

// typeInBash does the same in a real bash, for which zsh only provides the terminal.
const typeInBash = `zmodload zsh/zpty
zpty shell bash --norc -i
zpty -w shell 'source ./_pedalvale; note() { echo "$READLINE_LINE" >>lines; READLINE_LINE=; }; bind -x "\"\C-t\": note"; echo REA""DY'
zpty -r shell heard '*READY*'
for typed; do zpty -n -w shell "pedalvale $typed"$'\t\C-t'; done
zpty -w shell 'echo DO""NE'
zpty -r shell heard '*DONE*'
`

func TestShellsCompleteCommandsFlagsValuesAndFiles(t *testing.T) {
	t.Parallel()
	for shell, typist := range map[string]string{"zsh": typeInZsh, "bash": typeInBash} {
		t.Run(shell, func(t *testing.T) { checkCompletion(t, shell, typist) })
	}
}

func checkCompletion(t *testing.T, shell, typist string) {
	p := programtest.New(t, programtest.NoCgo)
	writeUnder(t, p.Home, "_pedalvale", p.Succeed("completion", shell))
	writeUnder(t, p.Home, "hills.zwo", "")
	zsh := exec.CommandContext(t.Context(), "timeout", "120", "zsh", "-fc", typist, "zsh", "study ex", "--worko", "kiosk --quality m", "ride --quality=m", "workout show hi", "--workout=hi", "completion z")
	zsh.Dir, zsh.Env = p.Home, []string{"HOME=" + p.Home, "TERM=xterm", "PATH=" + filepath.Dir(p.Command().Path) + ":" + os.Getenv("PATH")}
	if said, err := zsh.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	const want = "study export \n--workout \nkiosk --quality medium \nride --quality=medium \nworkout show hills.zwo \n--workout=hills.zwo \ncompletion zsh \n"
	if got := strings.ReplaceAll(string(readFile(t, filepath.Join(p.Home, "lines"))), "pedalvale ", ""); got != want {
		t.Errorf("%s completed:\n%s", shell, got)
	}
}
