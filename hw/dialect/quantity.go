package dialect

// Quantity names what a field carries.
type Quantity string

// The quantities, with their units.
const (
	Cadence  Quantity = "cadence"   // rpm
	Power    Quantity = "power"     // watts that the rider gives
	Pulse    Quantity = "pulse"     // beats a minute
	Speed    Quantity = "speed"     // km/h
	Target   Quantity = "target"    // watts or the level that the bike is set to
	Clock    Quantity = "clock"     // seconds on the console's own clock, which runs while the pedals turn
	Stopped  Quantity = "stopped"   // 1 for a stop on the console, and 0 for its end
	TopLevel Quantity = "top_level" // how many levels the bike says that it has
)

// Address tells bikes apart. In a binary message its low byte is written $address, and its
// high byte, if it has one, $address2. Decoding gives it, but only [Dialect.WithAddress] changes the one that is sent.
const Address Quantity = "address"

var quantities = []string{
	string(Cadence), string(Power), string(Pulse), string(Speed), string(Target), string(Clock), string(Stopped), string(TopLevel),
}

// Values are the fields of one message, in their units.
type Values map[Quantity]float64
