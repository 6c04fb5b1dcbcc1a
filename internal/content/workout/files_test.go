package workout

import (
	"encoding/json"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"pedalvale/internal/testkit/programtest"
)

func parse(t *testing.T, file, text string) *Workout {
	t.Helper()
	w, err := Parse(file, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func encoded(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	text, err := as.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func throughJSON(t *testing.T, w *Workout) *Workout {
	t.Helper()
	var again Workout
	data, err := json.Marshal(w)
	if err == nil {
		err = json.Unmarshal(data, &again)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &again
}

func TestPublishedWorkoutsLoadHoweverTheyAreSaved(t *testing.T) {
	for file, seconds := range map[string]float64{
		"gc_erg_03_75pct.mrc": 3630, "gc_text_cues.mrc": 3112.8, "gc_iso_l4_hour.mrc": 5700, "gc_ramp_test.erg": 600,
		"gc_warmup.erg": 600, "gc_ftp_checkup.erg": 3600, "gc_road57_surges.erg": 4200, "qz_easy_intervals.zwo": 3060,
		"qz_hiit_aerobic.zwo": 3300, "qz_hiit_neuromuscular.zwo": 3150, "qz_tabata_sweet_spot.zwo": 2700, "qz_tempo_endurance.zwo": 3060,
	} {
		t.Run(file, func(t *testing.T) {
			data, err := os.ReadFile(programtest.SharedFile(t, "workouts/"+file))
			if err != nil {
				t.Fatal(err)
			}
			clean := parse(t, file, string(data))
			if clean.Duration() != span(seconds) || !reflect.DeepEqual(throughJSON(t, clean), clean) {
				t.Fatalf("lasts %v, want %v s; or JSON changes it", clean.Duration(), seconds)
			}
			text := strings.ReplaceAll(string(data), "\r\n", "\n")
			for how, saved := range map[string]string{
				"BOM":            "\ufeff" + text,
				"CRLF":           strings.ReplaceAll(text, "\n", "\r\n"),
				"CR":             strings.ReplaceAll(text, "\n", "\r"),
				"no last line":   strings.TrimSpace(text),
				"UTF-16":         encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), text),
				"UTF-16BE":       encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), text),
				"Windows-1252":   encoded(t, charmap.Windows1252, text),
				"decimal commas": regexp.MustCompile(`(\d)\.(\d)`).ReplaceAllString(text, "$1,$2"),
				"capitals":       strings.ToUpper(text),
				"small letters":  strings.ToLower(text),
			} {
				w, err := Parse(strings.ToUpper(file), []byte(saved))
				if err != nil || !reflect.DeepEqual(w.Steps, clean.Steps) || len(w.Cues) != len(clean.Cues) {
					t.Errorf("with %s it reads differently: %v", how, err)
				}
			}
		})
	}
}

func TestBuiltinWorkoutsAreGentleUnlessTheySayOtherwise(t *testing.T) {
	if len(BuiltinNames()) < 4 {
		t.Fatalf("only %v", BuiltinNames())
	}
	for _, name := range BuiltinNames() {
		w, err := Load(name)
		if err != nil {
			t.Fatal(err)
		}
		longest, hardest, first := 30*time.Minute, 0.85, 0.4
		if strings.Contains(w.Description, "for a fit rider") { // and none passes the ceiling that their level gives
			longest, hardest, first = time.Hour, 1.2, 0.45
		}
		if w.Description == "" || len(w.Cues) == 0 || w.Duration() < 10*time.Minute || w.Duration() > longest {
			t.Errorf("%s: %+v", name, w)
		}
		if w.Steps[0].From > first || w.Steps[len(w.Steps)-1].To > 0.4 {
			t.Errorf("%s does not warm up and cool down", name)
		}
		for _, s := range w.Steps {
			if s.Kind != Share || max(s.From, s.To) > hardest {
				t.Errorf("%s has the step %+v", name, s)
			}
		}
	}
	if _, err := Load("first-spn"); err == nil || !strings.Contains(err.Error(), `did you mean "first-spin"`) {
		t.Errorf("a misspelt name gave %v", err)
	}
}
