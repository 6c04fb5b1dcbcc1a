package packet

import "encoding/binary"

// Opcodes of the control point.
const (
	RequestControl byte = 0x00
	SetResistance  byte = 0x04
	SetPower       byte = 0x05
	Start          byte = 0x07
	SetSimulation  byte = 0x11
	response       byte = 0x80
)

// Result is a control point's verdict on a command.
type Result byte

// The results.
const (
	Success Result = iota + 1
	NotSupported
	InvalidParameter
	Failed
	NotPermitted
)

// Answer is what a control point indicates after a command.
type Answer struct {
	Opcode byte
	Result Result
}

// ParseAnswer ignores any bytes after the result.
func ParseAnswer(b []byte) (Answer, bool) {
	if len(b) < 3 || b[0] != response {
		return Answer{}, false
	}
	return Answer{b[1], Result(b[2])}, true
}

// PowerCommand sets a target in watts.
func PowerCommand(watts int) []byte { return appendS16([]byte{SetPower}, watts) }

// WideResistanceCommand sets a resistance in two bytes.
func WideResistanceCommand(value int) []byte { return appendS16([]byte{SetResistance}, value) }

// NarrowResistanceCommand sets a resistance in one byte, or the nearest that fits.
func NarrowResistanceCommand(value int) []byte {
	return []byte{SetResistance, byte(min(max(value, 0), 0xFF))}
}

// TargetOf returns the value in a [PowerCommand] or a [WideResistanceCommand].
func TargetOf(command []byte) (value int, isTarget bool) {
	if len(command) != 3 || command[0] != SetPower && command[0] != SetResistance {
		return 0, false
	}
	return int(int16(binary.LittleEndian.Uint16(command[1:]))), true
}

// GradeCommand simulates a road bike in still air, on a slope in hundredths of a percent.
func GradeCommand(grade int) []byte {
	const rolling, drag = 40, 51 // 0.004, and 0.51 kg/m
	return append(appendS16([]byte{SetSimulation, 0, 0}, grade), rolling, drag)
}

func appendS16(b []byte, v int) []byte {
	return binary.LittleEndian.AppendUint16(b, uint16(min(max(v, -1<<15), 1<<15-1)))
}
