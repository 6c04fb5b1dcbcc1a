package synth

import "slices"

// seat is where a part is heard.
type seat int

const (
	left seat = iota
	middle
	right
)

// A step is half a beat. A verse is eight bars: a motif of two, its answer, the motif again, and a close.
const (
	barSteps   = 8
	motifSteps = 2 * barSteps
	verseSteps = 8 * barSteps
	rest       = -100
)

// chord is a root, third and fifth, in semitones from middle C.
type chord [3]int

var (
	cMajor, dMinor, fMajor, aMinor = chord{0, 4, 7}, chord{2, 5, 9}, chord{-7, -3, 0}, chord{-3, 0, 4}
	// With no third, G agrees with every note of the tune.
	gOpen = chord{-5, 0, 2}

	progressions = [][8]chord{
		{cMajor, aMinor, fMajor, gOpen, cMajor, aMinor, gOpen, cMajor},
		{cMajor, fMajor, aMinor, gOpen, cMajor, fMajor, gOpen, cMajor},
		{aMinor, fMajor, cMajor, gOpen, aMinor, fMajor, gOpen, cMajor},
		{fMajor, cMajor, dMinor, aMinor, fMajor, cMajor, gOpen, cMajor},
	}
	rhythms = []string{"x.x.x.xxx...x...", "x..xx.x.x.......", "x.xxx...x.x.x...", "x...x.xxx..xx...", "..xxx.x.x...x..."}
)

// noteOf counts up the pentatonic scale of C from middle C.
func noteOf(degree int) int { return 12*(degree/5) + [5]int{0, 2, 4, 7, 9}[degree%5] }

// composer decides the notes.
type composer struct {
	dice
	steps int
	// drive is the effort, followed slowly.
	drive  float64
	chords [8]chord
	// melody has a degree or a rest for each step of the verse.
	melody [verseSteps]int
}

// step sounds the notes of the next half beat, and returns its seconds.
func (c *composer) step(effort float64, sound func(in instrument, at seat, note int, gain float64)) float64 {
	const calmBPM, briskBPM, follow = 64, 108, 0.06
	c.drive += follow * (effort - c.drive)
	at := c.steps % verseSteps
	if at == 0 {
		c.composeVerse()
	}
	harmony, inBar := c.chords[at/barSteps], at%barSteps
	// part plays a note once the drive has passed from, and at full gain a little above that.
	part := func(from float64, in instrument, seat seat, note int, gain float64) {
		if presence := min(1, (c.drive-from)/0.2); presence > 0 {
			sound(in, seat, note, gain*presence*c.between(0.8, 1))
		}
	}
	if inBar == 0 {
		for i, note := range harmony {
			part(-1, drone, [3]seat{middle, left, right}[i], note, 0.6)
		}
	}
	// Every third verse leaves the tune out, to rest the ear. At rest it has only its strong beats.
	if degree := c.melody[at]; degree != rest && c.steps/verseSteps%3 != 2 {
		part([4]float64{-1, 0.2, 0.1, 0.2}[inBar%4], kalimba, right, noteOf(degree), 0.75)
	}
	if inBar%4 == 0 {
		part(0.15+0.08*float64(inBar), bass, middle, harmony[inBar/2]-12, 0.7)
	}
	part(0.35+0.25*float64(inBar%2), harp, left, harmony[[barSteps]int{0, 2, 1, 2, 0, 2, 1, 2}[inBar]], 0.34)
	if inBar%4 == 2 {
		part(0.65, timber, left, 12, 0.16)
	}
	c.steps++
	return 30 / (calmBPM + (briskBPM-calmBPM)*c.drive)
}

func (c *composer) composeVerse() {
	c.chords = progressions[c.IntN(len(progressions))]
	motif := c.motif()
	copy(c.melody[:], slices.Concat(motif, c.motif(), motif, c.motif()))
	last := c.melody[verseSteps-barSteps:]
	for i := range last {
		last[i] = rest
	}
	last[0] = 5 // home, on C
	// A bar begins on a note of its chord.
	for at := 0; at < verseSteps; at += barSteps {
		inChord := func(note int) bool { return (noteOf(c.melody[at])-note)%12 == 0 }
		for c.melody[at] != rest && !slices.ContainsFunc(c.chords[at/barSteps][:], inChord) {
			c.melody[at]++
		}
	}
}

// motif wanders by small steps within an octave or so.
func (c *composer) motif() []int {
	const lowest, highest = 3, 8
	degrees, degree := make([]int, motifSteps), 4+c.IntN(4)
	for i, mark := range rhythms[c.IntN(len(rhythms))] {
		degrees[i] = rest
		if mark == 'x' {
			move := []int{-2, -1, -1, 1, 1, 2}[c.IntN(6)]
			if degree+move < lowest || degree+move > highest {
				move = -move
			}
			degree += move
			degrees[i] = degree
		}
	}
	return degrees
}
