package canvas

import "math"

// Icon is a small picture in one colour. Those that point, point up.
type Icon uint8

// The icons.
const (
	Disc Icon = iota
	Rim
	Arrow
	Chevron
	Tick
	Cross
	Warning
	Bolt
	Heart
	Turning
	Cog
	Sun
	Person
	Logs
	Boards
	Crate
	House
	Fir
	Flag
	Diamond
	Clock
	Mountain
	Bicycle
	Exclamation
	Signpost
	Boat
	Blocks
	Ear
	Sack
	Loaf
	Ore
	Hammer
	Coin
	Key
	Cloak
	Chest
	Star
	Goat
	Scroll
	Waves
	Arch
	Menhirs
	Oak
	Play
	Power
	Return
	Gamepad
	Sliders
	Ruler
	Letters
	Eye
	Corners
	Speaker
	Notes
	Shake
	Bars
	DPad
	DPadArm
	Stick
	Plus
	Flame
	Target
	Ring
	Frame
	Triangle
	Calendar
	Cup
	Ghost
	Bin
	Weight
	Ceiling
	Floor
	Stopwatch
	Crown
	Cart
	Bow
	Road
)

var icons = [...]func(pen){
	Disc:     func(p pen) { p.disc(12, 12, 12) },
	Rim:      func(p pen) { p.ring(12, 12, 12, 0.8) },
	Ring:     func(p pen) { p.ring(12, 12, 10.5, 3) },
	Frame:    func(p pen) { p.line(3, 4, 4, 20, 4, 20, 20, 4, 20, 4, 4) },
	Triangle: func(p pen) { p.line(3, 12, 3.5, 21.5, 19.5, 2.5, 19.5, 12, 3.5) },
	Arrow:    func(p pen) { p.polygon(12, 1, 21, 21.5, 12, 16.5, 3, 21.5) },
	Chevron:  func(p pen) { p.line(4, 5, 15.5, 12, 8.5, 19, 15.5) },
	Tick:     func(p pen) { p.line(4, 4, 13, 9.5, 18.5, 20, 6) },
	Cross: func(p pen) {
		p.line(4, 5, 5, 19, 19)
		p.line(4, 19, 5, 5, 19)
	},
	Warning: func(p pen) {
		p.polygon(12, 3, 22, 20.5, 2, 20.5)
		p.line(3, 12, 3, 22, 20.5, 2, 20.5, 12, 3)
		p.eraser().line(2.6, 12, 8, 12, 13.5)
		p.eraser().disc(12, 18, 1.6)
	},
	Bolt: func(p pen) { p.polygon(15, 0.5, 4, 14, 11, 14, 9, 23.5, 20, 9.5, 13, 9.5) },
	Heart: func(p pen) {
		p.disc(7.2, 8.6, 5.8)
		p.disc(16.8, 8.6, 5.8)
		p.polygon(2.9, 12.5, 12, 7, 21.1, 12.5, 12, 22)
	},
	Turning: func(p pen) {
		p.ring(12, 13, 10, 3.4)
		p.eraser().polygon(12, 13, 12, 0, 24, 0, 24, 10)
		p.polygon(11, 0, 18.5, 4.8, 11, 9.6)
		p.disc(12, 13, 2.4)
	},
	Cog: func(p pen) {
		p.disc(12, 12, 8.4)
		rays(p, 4.2, 7, 9.4)
		p.eraser().disc(12, 12, 3.8)
	},
	Sun: func(p pen) {
		p.disc(12, 12, 6)
		rays(p, 2.6, 9, 10.6)
	},
	Person: func(p pen) {
		p.disc(12, 22, 9.5)
		p.eraser().polygon(0, 22, 24, 22, 24, 26, 0, 26)
		p.disc(12, 6.5, 5)
	},
	Exclamation: func(p pen) {
		p.disc(12, 12, 12)
		p.eraser().line(4, 12, 5.5, 12, 12.5)
		p.eraser().disc(12, 18.2, 2.3)
	},
	Signpost: func(p pen) {
		p.line(3, 10, 2, 10, 22.5)
		p.polygon(2, 4, 18, 4, 23.5, 9, 18, 14, 2, 14)
	},
	Boat: func(p pen) {
		p.polygon(1, 17, 23, 17, 19, 23, 5, 23)
		p.polygon(10, 0.5, 21, 15, 10, 15)
		p.polygon(8, 5, 8, 15, 2.5, 15)
	},
	Crate: func(p pen) {
		p.line(3, 4, 4, 20, 4, 20, 20, 4, 20, 4, 4, 20, 20)
		p.line(3, 20, 4, 4, 20)
	},
	House: func(p pen) {
		p.polygon(12, 1.5, 23.5, 12.5, 20, 12.5, 20, 22, 14.5, 22, 14.5, 15, 9.5, 15, 9.5, 22, 4, 22, 4, 12.5, 0.5, 12.5)
	},
	Fir: func(p pen) {
		p.polygon(12, 0.5, 18.5, 10, 15.5, 10, 21.5, 19, 14, 19, 14, 23.5, 10, 23.5, 10, 19, 2.5, 19, 8.5, 10, 5.5, 10)
	},
	Flag: func(p pen) {
		p.line(3, 6, 2.5, 6, 22)
		p.polygon(6, 1.5, 22, 8, 6, 14.5)
	},
	Diamond: func(p pen) { p.polygon(12, 0.5, 21, 12, 12, 23.5, 3, 12) },
	Clock: func(p pen) {
		p.ring(12, 12, 11, 2.8)
		p.line(2.6, 12, 6.5, 12, 12.5, 16, 15)
	},
	Mountain: func(p pen) { p.polygon(0.5, 21, 9.5, 3.5, 14.5, 13, 17.5, 9, 23.5, 21) },
	Bicycle: func(p pen) {
		p.ring(5, 15, 4.9, 1.6)
		p.ring(19, 15, 4.9, 1.6)
		p.line(1.4, 9, 8.8, 5, 15, 11, 15, 16.8, 8.8, 9, 8.8)
		p.line(1.4, 11, 15, 8.3, 6.6)
		p.line(1.7, 6.8, 6.4, 9.8, 6.4)
		p.line(1.4, 19, 15, 15.7, 5.3, 18, 5.3)
	},

	Logs: drawLogs, Boards: drawBoards, Blocks: drawBlocks, Ear: drawEar, Sack: drawSack, Loaf: drawLoaf,
	Ore: drawOre, Hammer: drawHammer, Coin: drawCoin, Key: drawKey, Cloak: drawCloak, Chest: drawChest,
	Star: drawStar, Goat: drawGoat, Scroll: drawScroll, Waves: drawWaves, Arch: drawArch, Menhirs: drawMenhirs, Oak: drawOak,

	Play: drawPlay, Power: drawPower, Return: drawReturn, Gamepad: drawGamepad, Sliders: drawSliders, Ruler: drawRuler,
	Letters: drawLetters, Eye: drawEye, Corners: drawCorners, Speaker: drawSpeaker, Notes: drawNotes, Shake: drawShake,
	Bars: drawBars, DPad: drawDPad, DPadArm: drawDPadArm, Stick: drawStick, Plus: drawPlus, Flame: drawFlame, Target: drawTarget,

	Calendar: drawCalendar, Cup: drawCup, Ghost: drawGhost, Bin: drawBin,
	Weight: drawWeight, Ceiling: drawCeiling, Floor: drawFloor, Stopwatch: drawStopwatch,

	Crown: drawCrown, Cart: drawCart, Bow: drawBow, Road: drawRoad,
}

func rays(p pen, width, from, to float64) {
	for i := range 8 {
		sin, cos := math.Sincos(math.Pi / 4 * float64(i))
		p.line(width, 12+from*cos, 12+from*sin, 12+to*cos, 12+to*sin)
	}
}
