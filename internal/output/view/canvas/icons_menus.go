package canvas

// The icons of menus and buttons.

func drawPlay(p pen) {
	p.polygon(7, 4, 20, 12, 7, 20)
	p.line(3, 7, 4, 20, 12, 7, 20, 7, 4)
}

func drawPower(p pen) {
	p.ring(12, 13, 10, 3.2)
	p.eraser().polygon(12, 15, 5, 0, 19, 0)
	p.line(3.2, 12, 2.5, 12, 11.5)
}

func drawReturn(p pen) {
	p.line(3.4, 10.5, 5, 3.5, 12, 10.5, 19)
	p.line(3.4, 4, 12, 21, 12)
}

func drawGamepad(p pen) {
	p.line(8, 6.5, 9, 17.5, 9, 19.7, 16.5, 16, 12, 8, 12, 4.3, 16.5, 6.5, 9)
	p.eraser().line(1.6, 4.6, 10.5, 9.4, 10.5)
	p.eraser().line(1.6, 7, 8.1, 7, 12.9)
	p.eraser().disc(15.6, 11.8, 1.4)
	p.eraser().disc(18.4, 9.2, 1.4)
}

func drawSliders(p pen) {
	for i, x := range [...]float64{16, 7.5, 14} {
		y := 4.5 + 7.5*float64(i)
		p.line(2.4, 2.5, y, 21.5, y)
		p.disc(x, y, 3.3)
	}
}

func drawRuler(p pen) {
	p.polygon(0.5, 6.5, 23.5, 6.5, 23.5, 17.5, 0.5, 17.5)
	for i := range 4 {
		x := 5.1 + 4.6*float64(i)
		p.eraser().line(1.7, x, 6, x, 12.5-2.5*float64(i%2))
	}
}

func drawLetters(p pen) {
	p.line(2.8, 1.8, 20, 8, 4, 14.2, 20)
	p.line(2.4, 4.2, 15, 11.8, 15)
	p.line(2.4, 19.5, 13, 19.5, 4.5)
	p.line(2.4, 16.3, 7.5, 19.5, 4.2, 22.7, 7.5)
}

func drawEye(p pen) {
	p.line(2.4, 1.5, 12, 6, 7, 12, 5, 18, 7, 22.5, 12, 18, 17, 12, 19, 6, 17, 1.5, 12)
	p.disc(12, 12, 3.8)
}

func drawCorners(p pen) {
	for _, way := range [...]Point{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		p.line(3, 12+9.5*way.X, 12+3*way.Y, 12+9.5*way.X, 12+8*way.Y, 12+4*way.X, 12+8*way.Y)
	}
}

func drawSpeaker(p pen) {
	p.ring(10, 12, 13, 2.3)
	p.ring(10, 12, 8.4, 2.3)
	p.eraser().polygon(10, 12, 23, -1, -4, -2, -4, 26, 23, 25)
	p.polygon(1, 8.5, 6, 8.5, 12.5, 3, 12.5, 21, 6, 15.5, 1, 15.5)
}

func drawNotes(p pen) {
	p.disc(5.5, 19, 3.8)
	p.disc(17.5, 16.5, 3.8)
	p.line(2.4, 8.1, 19, 8.1, 5, 20.1, 2.5, 20.1, 16.5)
	p.polygon(8, 5, 20, 2.5, 20, 7.5, 8, 10)
}

func drawShake(p pen) { p.line(2.8, 1.8, 12, 5, 12, 8, 4.5, 12.5, 19.5, 16, 8, 18.3, 12, 22.2, 12) }

func drawBars(p pen) {
	for i, top := range [...]float64{14, 4.5, 9.5} {
		x := 4.5 + 7.5*float64(i)
		p.line(5, x, top, x, 19.5)
	}
}

func drawDPad(p pen) {
	p.polygon(8, 0, 16, 0, 16, 8, 24, 8, 24, 16, 16, 16, 16, 24, 8, 24, 8, 16, 0, 16, 0, 8, 8, 8)
}

// drawDPadArm is an arrow in the upper arm, to lie over the whole.
func drawDPadArm(p pen) { p.polygon(12, 0, 20, 8.5, 15, 8.5, 15, 15, 9, 15, 9, 8.5, 4, 8.5) }

// drawStick is pushed up.
func drawStick(p pen) {
	p.ring(12, 12, 11.5, 1.8)
	p.polygon(12, 3.5, 18, 11.5, 14, 11.5, 14, 18, 10, 18, 10, 11.5, 6, 11.5)
}

func drawPlus(p pen) {
	p.line(4, 12, 3.5, 12, 20.5)
	p.line(4, 3.5, 12, 20.5, 12)
}

func drawFlame(p pen) {
	p.disc(12, 15.3, 8)
	p.polygon(4.4, 12.8, 6.5, 7, 8.5, 9.5, 12.5, 0.5, 19.2, 11.8, 12, 16)
	p.eraser().disc(12, 17.6, 3.2)
	p.eraser().polygon(9.2, 16, 12, 11.5, 14.8, 16)
}

func drawTarget(p pen) {
	p.ring(12, 12, 11.3, 2.5)
	p.ring(12, 12, 6.6, 2.4)
	p.disc(12, 12, 2.2)
}
