package dialect

// Quantity names what a field carries.
type Quantity string

// The quantities, with their units.
const (
	Cadence Quantity = "cadence" // rpm
	Power   Quantity = "power"   // watts that the rider gives
	Pulse   Quantity = "pulse"   // beats a minute
	Speed   Quantity = "speed"   // km/h
	Target  Quantity = "target"  // watts that the bike is set to
	Clock   Quantity = "clock"   // seconds on the console's own clock, which runs while the pedals turn
)

// Address is the byte written $address in a binary message, which tells bikes
// apart. Decoding gives it, but only [Dialect.WithAddress] changes the one that is sent.
const Address Quantity = "address"

var quantities = []string{string(Cadence), string(Power), string(Pulse), string(Speed), string(Target), string(Clock)}

// Values are the fields of one message, in their units.
type Values map[Quantity]float64
