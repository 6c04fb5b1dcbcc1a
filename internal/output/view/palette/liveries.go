package palette

// liveries are the jerseys of riders who ride together, each with an ink that can be read on it.
var liveries = [...][2]Colour{
	{Gold, Ink}, {Blue, White}, {Red, White}, {Green, White}, {Violet.Shade(0.85), White}, {Pink, Ink}, {Orange, Ink}, {Coal, White},
}

// LiveryOf returns the colour of a rider's, and the ink for it.
func LiveryOf(livery int) (fill, ink Colour) {
	pair := liveries[livery%len(liveries)]
	return pair[0], pair[1]
}
