package canvas

// The icons of riders, plans and history.

func drawCalendar(p pen) {
	p.line(2.6, 3, 5, 21, 5, 21, 21.5, 3, 21.5, 3, 5)
	p.polygon(3, 5, 21, 5, 21, 10, 3, 10)
	p.line(2.6, 8, 1.8, 8, 5)
	p.line(2.6, 16, 1.8, 16, 5)
	for i := range 5 {
		p.disc(7.6+4.4*float64(i%3), 13.3+4.2*float64(i/3), 1.4)
	}
}

func drawCup(p pen) {
	p.ring(5, 7.5, 4.5, 2)
	p.ring(19, 7.5, 4.5, 2)
	p.polygon(5.5, 1.5, 18.5, 1.5, 18.5, 9, 5.5, 9)
	p.disc(12, 9, 6.5)
	p.line(3.2, 12, 14, 12, 20)
	p.line(3.2, 7.5, 21, 16.5, 21)
}

func drawGhost(p pen) {
	p.disc(12, 10, 9)
	p.polygon(3, 10, 21, 10, 21, 23, 16.5, 19.5, 12, 23, 7.5, 19.5, 3, 23)
	p.eraser().disc(8.6, 10.5, 2)
	p.eraser().disc(15.4, 10.5, 2)
}

func drawBin(p pen) {
	p.line(2.6, 3.5, 5.5, 20.5, 5.5)
	p.line(2.6, 9.5, 2.5, 14.5, 2.5)
	p.polygon(4.8, 8.5, 19.2, 8.5, 17.8, 23, 6.2, 23)
	p.eraser().line(1.7, 9.8, 12, 10, 19.5)
	p.eraser().line(1.7, 14.2, 12, 14, 19.5)
}

func drawWeight(p pen) {
	p.ring(12, 5.5, 4.3, 2)
	p.polygon(6, 10, 18, 10, 21, 21, 3, 21)
	p.line(3, 6, 10, 18, 10, 21, 21, 3, 21, 6, 10)
}

func drawCeiling(p pen) {
	p.line(3, 3.5, 3, 20.5, 3)
	p.line(3.2, 12, 9, 12, 21.5)
	p.line(3.2, 6, 14, 12, 8, 18, 14)
}

func drawFloor(p pen) {
	p.line(3, 3.5, 21, 20.5, 21)
	p.line(3.2, 12, 15, 12, 2.5)
	p.line(3.2, 6, 10, 12, 16, 18, 10)
}

func drawStopwatch(p pen) {
	p.ring(12, 14, 9.6, 2.8)
	p.line(2.8, 9, 1.8, 15, 1.8)
	p.line(2.6, 12, 14, 15, 10.5)
	p.line(2.6, 18.5, 7, 20.5, 5)
}
