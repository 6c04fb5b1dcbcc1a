package learn_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"pedalvale/tunturi/internal/capture"
	"pedalvale/tunturi/internal/learn"
)

// plainBike has a sync byte and a sum, and sends its loads as load says.
func plainBike(load func(w float64) []byte) func() protocol {
	frame := func(body ...byte) []byte { return slices.Concat([]byte{0xF5}, body, []byte{sumOf(body)}) }
	return func() protocol {
		return protocol{
			handshake: []talk{{frame(1), says(frame(1, 'B', 'I', 'K', 'E'))}},
			polls: []talk{{frame(2), func(s state) []byte {
				return frame(2, low(s.cadence), low(s.power), high(s.power), low(s.pulse), low(s.seconds))
			}}},
			load: func(w float64) talk {
				body := load(w)
				return talk{frame(body...), says(frame(body[0]))}
			},
		}
	}
}

func plainLoad(w float64) []byte { return []byte{3, low(w), high(w)} }

func calmly(style func() protocol) *session {
	p := style()
	p.step, p.grain = 5, 1
	s := newSession(p, newDice(1, 5))
	s.merges, s.damage, s.repeatsLoad = false, 0, false
	return s
}

func TestDoubtGivesAdviceAndNoLoad(t *testing.T) {
	sent, last := 0, 0.0
	for name, c := range map[string]struct {
		load   func(w float64) []byte
		spoil  func(*session)
		advice string
	}{
		"no targets": {plainLoad, func(s *session) {
			for _, row := range s.notes {
				row[4] = ""
			}
		}, "No note has a target_w"},
		"two targets": {plainLoad, func(s *session) {
			for _, row := range s.notes[2:] {
				row[4] = ""
			}
		}, "too few different loads"},
		"a rolling counter": {func(w float64) []byte { sent++; return []byte{3, byte(sent), low(w), high(w)} }, nil, "rolling counter"},
		"a toggled bit":     {func(w float64) []byte { sent++; return []byte{3 | byte(sent%2)<<7, low(w), high(w)} }, nil, "rolling counter"},
		"a flag for a rise": {func(w float64) []byte {
			rises := map[bool]byte{true: 1}[w > last]
			last = w
			return []byte{3, low(w), high(w), rises}
		}, nil, "a flag"},
		"an unknown check":  {func(w float64) []byte { return []byte{3, low(w), high(w), low(w) * 37} }, nil, "unknown checksum"},
		"an offset":         {func(w float64) []byte { return []byte{3, low((w - 20) / 5)} }, nil, "No request follows"},
		"an offset of one":  {func(w float64) []byte { return []byte{3, low(w + 1), high(w + 1)} }, nil, "No request follows"},
		"seven bits a byte": {func(w float64) []byte { return []byte{3, byte(whole(w) >> 7), low(w) & 0x7F} }, nil, "Record"},
	} {
		s := calmly(plainBike(c.load)).record()
		if c.spoil != nil {
			c.spoil(s)
		}
		g := s.grade(t)
		if g.SetsLoad || g.wrongLoad != "" || g.File == nil || !parse(t, g.Result).ReadOnly() || !strings.Contains(strings.Join(g.Advice, " "), c.advice) {
			t.Errorf("%s: want a dialect that only reads, and advice with %q; got %v", name, c.advice, g)
		}
	}
}

// withSecondRequest follows each load of a capture with another request, answered by F5 09 09.
func withSecondRequest(t *testing.T, second func(load []byte) []byte) learn.Result {
	captured, noted := calmly(plainBike(plainLoad)).record().files()
	c, err := capture.Parse("capture", []byte(captured))
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	var request []byte
	for i, r := range c.Reads {
		if lines = append(lines, r.String()); r.ToBike {
			request = append(request, r.Bytes...)
		} else if i+1 < len(c.Reads) && c.Reads[i+1].ToBike {
			if request[1] == 3 {
				body := second(request[2:4])
				lines = append(lines, capture.Read{At: r.At, ToBike: true, Bytes: slices.Concat([]byte{0xF5}, body, []byte{sumOf(body)})}.String(),
					capture.Read{At: r.At, Bytes: []byte{0xF5, 9, 9}}.String())
			}
			request = nil
		}
	}
	return learnFrom(t, strings.Join(lines, "\n"), noted)
}

func TestTwoRequestsThatFollowTheLoadAreNotChosenBetween(t *testing.T) {
	r := withSecondRequest(t, func(load []byte) []byte { return []byte{9, load[1], load[0]} })
	if r.SetsLoad || !strings.Contains(strings.Join(r.Advice, " "), "Two readings") {
		t.Errorf("got %q\n%s", r.Advice, r.File)
	}
}

func TestARequestThatGoesWithEachLoadIsNamed(t *testing.T) {
	r := withSecondRequest(t, func([]byte) []byte { return []byte{9} })
	if d := parse(t, r); len(d.Polls) != 1 || !strings.Contains(strings.Join(r.Unsure, " "), "sends 09 with each one") {
		t.Errorf("got\n%s", r.File)
	}
}

func TestLowLoadsAloneLeaveTheRangeLow(t *testing.T) {
	s := calmly(plainBike(func(w float64) []byte { return plainLoad(min(w, 200)) })).record()
	for i, row := range s.notes {
		if s.loads[i] > 200 {
			row[4] = "200"
		}
	}
	captured, noted := s.files()
	r := learnFrom(t, captured, noted)
	if d := parse(t, r); d.Watts.Max != 200 || !strings.Contains(strings.Join(r.Advice, " "), "above 255 W") {
		t.Errorf("got %v and advice %q", d.Watts, r.Advice)
	}
}

func TestAPowerThatOnlyRepeatsTheLoadIsAnEstimate(t *testing.T) {
	for _, repeats := range []bool{false, true} {
		s := calmly(plainBike(plainLoad))
		s.exactPower = repeats
		captured, noted := s.record().files()
		r := learnFrom(t, captured, noted)
		if parse(t, r).EstimatesPower() != repeats {
			t.Errorf("where the power repeats the load is %t, the dialect is\n%s", repeats, r.File)
		}
	}
}

func TestAnUnexplainedGreetingIsNamed(t *testing.T) {
	s := calmly(plainBike(plainLoad))
	s.handshake = append(s.handshake, talk{[]byte{0xF5, 7, 1, 8}, says([]byte{0xF5, 7, 7})})
	g := s.record().grade(t)
	if unsure := strings.Join(g.Unsure, " "); !g.whole() || !strings.Contains(unsure, "what 07 01 does") || !strings.Contains(string(g.File), `"07 01"   # unexplained`) {
		t.Errorf("got %s\n%v", unsure, g)
	}
}

func TestCapturedTextStaysData(t *testing.T) {
	s := calmly(styles["digits with no separator"])
	s.handshake = []talk{{text("a: [\"#'\n}\r"), says(text("x\nunconfirmed: false\t'\\ &*!\r"))}, {text("\x1b[2J\r"), says(text("\x1b]0;x\a\r"))}}
	g := s.record().grade(t)
	d := parse(t, g.Result)
	if !d.Unconfirmed || !slices.Equal(d.Handshake[0].Request.Encode(nil), s.handshake[0].request) {
		t.Errorf("got %v", g)
	}
	said := strings.Join(slices.Concat(g.Sure, g.Unsure, g.Advice, strings.Split(string(g.File), "\n")), " ")
	if strings.ContainsFunc(said, unicode.IsControl) {
		t.Errorf("a control character in %q", said)
	}
}

func FuzzLearn(f *testing.F) {
	for seed := range 6 {
		p, _ := generate(newDice(seed, 1))
		s := newSession(p, newDice(seed, 2))
		s.hold, s.interval = 6, 2
		captured, noted := s.record().files()
		f.Add(captured, noted)
	}
	f.Add("# line: 9600 8N1\n0 > 01\n0.1 < 02\n", "T_S;cadence_rpm\n0,5;\"80\"\n")
	f.Fuzz(func(t *testing.T, captured, noted string) {
		c, err := capture.Parse("f", []byte(captured))
		notes, notesErr := capture.ParseNotes("f", []byte(noted))
		for _, fault := range []error{err, notesErr} {
			if fault != nil && !strings.HasPrefix(fault.Error(), "f:") {
				t.Fatalf("no place in: %v", fault)
			}
		}
		if err != nil {
			return
		}
		r := learn.Learn("fuzz", c, notes)
		if !r.SetsLoad && len(r.Advice) == 0 {
			t.Fatal("neither a load nor advice")
		}
		if r.File != nil && parse(t, r).Unconfirmed != r.SetsLoad {
			t.Fatalf("a load must be unconfirmed:\n%s", r.File)
		}
	})
}
