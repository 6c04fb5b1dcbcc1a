package canvas

import "math"

// The icons of goods, and of what is found in the valley.

func drawLogs(p pen) {
	for _, end := range [...]Point{{6, 17}, {18, 17}, {12, 6.8}} {
		p.ring(end.X, end.Y, 5.7, 2)
		p.disc(end.X, end.Y, 2.2)
	}
}

func drawBoards(p pen) {
	for i, x := range [...]float64{3, 0.5, 4} {
		y := 3.5 + 6.3*float64(i)
		p.polygon(x, y, x+19.5, y, x+19.5, y+4.6, x, y+4.6)
	}
}

func drawBlocks(p pen) {
	for _, at := range [...]Point{{0.5, 13}, {12.8, 13}, {6.6, 3}} {
		p.polygon(at.X, at.Y, at.X+10.7, at.Y, at.X+10.7, at.Y+8.5, at.X, at.Y+8.5)
	}
}

func drawEar(p pen) {
	p.line(2, 12, 23, 12, 8)
	p.line(3.6, 12, 2.2, 12, 5)
	for _, y := range [...]float64{9.5, 14.3, 19} {
		p.line(3.4, 6, y-4.5, 10, y-1)
		p.line(3.4, 18, y-4.5, 14, y-1)
	}
}

func drawSack(p pen) {
	p.line(9, 8, 12.5, 16, 12.5, 17, 19, 7, 19, 8, 12.5, 12, 16)
	p.polygon(6, 1, 12, 2.5, 18, 1, 14, 6, 10, 6)
	p.eraser().line(1.6, 12, 20, 12, 15)
	p.eraser().line(1.6, 9, 13, 12, 16.5, 15, 13)
}

func drawLoaf(p pen) {
	p.line(13, 7, 12, 17, 12)
	p.line(4, 3, 17.5, 21, 17.5)
	for _, x := range [...]float64{7, 12, 17} {
		p.eraser().line(1.8, x+1, 6, x-1, 12)
	}
}

func drawOre(p pen) {
	p.polygon(1, 21, 3, 10, 10, 3, 18, 5, 23, 14, 21, 21)
	for _, at := range [...]Point{{8, 15}, {12, 9}, {16.5, 15}} {
		p.eraser().polygon(at.X, at.Y-3, at.X+2.6, at.Y, at.X, at.Y+3, at.X-2.6, at.Y)
	}
}

func drawHammer(p pen) {
	p.line(3.6, 3.5, 21, 14, 9.5)
	p.polygon(7, 6, 12.5, 0.5, 23.5, 11, 18, 16.5)
}

func drawCoin(p pen) {
	p.ring(12, 12, 11, 2.4)
	p.disc(12, 12, 7)
	p.eraser().line(2.4, 12, 8.5, 12, 15.5)
}

func drawKey(p pen) {
	p.line(3, 11, 12, 22, 12, 22, 17)
	p.line(3, 17, 12, 17, 16)
	p.ring(6.5, 12, 6.3, 3.2)
}

func drawCloak(p pen) {
	p.disc(12, 6.5, 5.8)
	p.polygon(8, 9, 16, 9, 23, 23, 13.5, 23, 12, 15, 10.5, 23, 1, 23)
	p.eraser().disc(12, 7, 2.9)
}

func drawChest(p pen) {
	p.line(9, 5.5, 8, 18.5, 8)
	p.polygon(1, 8, 23, 8, 23, 21, 1, 21)
	p.eraser().line(1.6, 0, 11, 24, 11)
	p.eraser().line(3.6, 12, 11, 12, 14.5)
}

func drawStar(p pen) {
	var xy []float64
	for i := range 10 {
		sin, cos := math.Sincos(math.Pi / 5 * float64(i))
		radius := 12.5 - 6.8*float64(i%2)
		xy = append(xy, 12+radius*sin, 13-radius*cos)
	}
	p.polygon(xy...)
}

func drawGoat(p pen) {
	p.polygon(7, 7, 17, 7, 14.5, 18, 12, 24, 9.5, 18)
	for _, side := range [...]float64{-1, 1} {
		p.line(2.4, 12+3*side, 7, 12+4.5*side, 2.5, 12+8*side, 1.5)
		p.line(3, 12+5*side, 9.5, 12+10*side, 11.5)
		p.eraser().disc(12+2*side, 11.5, 1.1)
	}
}

func drawScroll(p pen) {
	p.polygon(1, 3, 23, 3, 23, 21, 1, 21)
	p.eraser().line(1.9, 7, 17, 7, 11.5, 12, 7, 17, 11.5, 17, 17, 7, 17)
}

func drawWaves(p pen) {
	for _, y := range [...]float64{6, 12.5, 19} {
		p.line(3, 2, y+1.5, 7, y-1.5, 12, y+1.5, 17, y-1.5, 22, y+1.5)
	}
}

func drawArch(p pen) {
	p.ring(12, 11, 10, 5)
	p.eraser().polygon(0, 11, 24, 11, 24, 24, 0, 24)
	p.polygon(2, 10.5, 7, 10.5, 7, 23, 2, 23)
	p.polygon(17, 10.5, 22, 10.5, 22, 23, 17, 23)
}

func drawMenhirs(p pen) {
	p.polygon(1, 3, 23, 2, 23, 7.5, 1, 8)
	p.polygon(4, 9.5, 9.5, 9.5, 10, 23, 3, 23)
	p.polygon(14.5, 9.5, 20, 9.5, 21, 23, 14, 23)
}

func drawOak(p pen) {
	p.disc(12, 7.5, 7)
	p.disc(6, 12, 5.3)
	p.disc(18, 12, 5.3)
	p.polygon(10, 12, 14, 12, 15, 23.5, 9, 23.5)
}

func drawCrown(p pen) {
	p.polygon(2, 6, 7.5, 11.5, 12, 4, 16.5, 11.5, 22, 6, 20, 17.5, 4, 17.5)
	p.line(2.6, 5, 20.5, 19, 20.5)
	for _, tip := range [...]Point{{2.2, 5.8}, {12, 3.4}, {21.8, 5.8}} {
		p.disc(tip.X, tip.Y, 2)
	}
}

func drawCart(p pen) {
	p.polygon(0.5, 8, 18, 8, 16.5, 15.5, 2, 15.5)
	p.polygon(3, 6.8, 5.5, 2.5, 13, 2.5, 15.5, 6.8)
	p.line(2.2, 16, 13, 22.8, 9.5)
	p.eraser().disc(9.2, 17.5, 6.6)
	p.ring(9.2, 17.5, 5.4, 2)
	p.disc(9.2, 17.5, 1.6)
}

func drawBow(p pen) {
	for _, side := range [...]float64{-1, 1} {
		p.polygon(12, 9.5, 12+10*side, 2.5, 12+11.5*side, 14)
		p.line(3.2, 12+side, 12, 12+5.5*side, 21)
	}
	p.disc(12, 9.5, 3.2)
}

func drawRoad(p pen) {
	p.polygon(8, 1.5, 16, 1.5, 23, 22.5, 1, 22.5)
	for _, y := range [...]float64{4, 10, 16.5} {
		p.eraser().line(2, 12, y, 12, y+2.8)
	}
}
