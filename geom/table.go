package geom

// Table holds a value for each of some squares of the ground. It is a map that needs no hashing, for code that asks
// in every tick. Its memory grows with the furthest square that is set. The zero Table is empty and ready.
type Table[T any] struct{ rows [][]T }

// At returns the value of a square, which is zero if it has none.
func (t *Table[T]) At(c Cell) (value T) {
	if uint(c.Z) < uint(len(t.rows)) && uint(c.X) < uint(len(t.rows[c.Z])) {
		value = t.rows[c.Z][c.X]
	}
	return value
}

// Set gives a square a value. One that is north or west of the origin is off every land, and keeps none.
func (t *Table[T]) Set(c Cell, value T) {
	if c.X < 0 || c.Z < 0 {
		return
	}
	t.rows = reaching(t.rows, c.Z)
	t.rows[c.Z] = reaching(t.rows[c.Z], c.X)
	t.rows[c.Z][c.X] = value
}

// Enlist appends to the list of a square.
func Enlist[T any](t *Table[[]T], c Cell, item T) { t.Set(c, append(t.At(c), item)) }

func reaching[T any](list []T, index int) []T {
	return append(list, make([]T, max(0, index+1-len(list)))...)
}
