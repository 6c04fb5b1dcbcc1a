name: kettler
