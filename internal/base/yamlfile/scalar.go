package yamlfile

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// setScalar's errors continue a sentence that begins with the key.
func setScalar(v reflect.Value, text string, tag reflect.StructTag) error {
	switch v.Kind() {
	case reflect.String:
		if allowed := strings.Fields(tag.Get("oneof")); len(allowed) > 0 {
			i := slices.IndexFunc(allowed, func(a string) bool { return strings.EqualFold(a, text) })
			if i < 0 {
				return fmt.Errorf("cannot be %.40q%s", text, Suggest(text, allowed))
			}
			text = allowed[i]
		}
		v.SetString(text)
		return nil
	case reflect.Bool:
		i := slices.Index([]string{"false", "true", "no", "yes", "off", "on"}, strings.ToLower(text))
		if i < 0 {
			return fmt.Errorf("must be true or false, not %.40q", text)
		}
		v.SetBool(i%2 == 1)
		return nil
	}
	parse := numberParser(v)
	x, err := parse(strings.TrimSpace(text))
	if err != nil {
		return err
	}
	low, high := tag.Get("min"), tag.Get("max")
	if bound, err := parse(low); err == nil && x < bound {
		return fmt.Errorf("must be at least %s, not %.40s", low, text)
	}
	if bound, err := parse(high); err == nil && x > bound {
		return fmt.Errorf("must be at most %s, not %.40s", high, text)
	}
	const largestExact = 1 << 53
	switch {
	case v.CanFloat():
		v.SetFloat(x)
	case math.Abs(x) < largestExact && v.CanInt() && !v.OverflowInt(int64(x)):
		v.SetInt(int64(x))
	case x >= 0 && x < largestExact && v.CanUint() && !v.OverflowUint(uint64(x)):
		v.SetUint(uint64(x))
	default:
		return fmt.Errorf("is out of range at %.40s", text)
	}
	return nil
}

func numberParser(v reflect.Value) func(string) (float64, error) {
	switch {
	case v.Type() == reflect.TypeFor[time.Duration]():
		return parseDuration
	case v.CanFloat():
		return parseNumber
	}
	return parseWhole
}

func parseDuration(text string) (float64, error) {
	d, err := time.ParseDuration(strings.ReplaceAll(text, " ", ""))
	if err != nil {
		return 0, fmt.Errorf("must be a time with its unit, such as 500ms, 90s or 30m, not %.40q", text)
	}
	return float64(d), nil
}

func parseNumber(text string) (float64, error) {
	x, err := strconv.ParseFloat(text, 64)
	if err == nil && !math.IsNaN(x) && !math.IsInf(x, 0) {
		return x, nil
	}
	if _, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil && strings.Contains(text, ",") {
		return 0, fmt.Errorf("must be a number with a decimal point and no comma, not %.40q", text)
	}
	return 0, fmt.Errorf("must be a number, not %.40q", text)
}

// parseWhole reads 010 as ten, as people mean it, and 0x10 as sixteen.
func parseWhole(text string) (float64, error) {
	if digits, hex := strings.CutPrefix(strings.ToLower(text), "0x"); hex {
		if n, err := strconv.ParseUint(digits, 16, 64); err == nil {
			return float64(n), nil
		}
	}
	x, err := parseNumber(text)
	if err != nil || x != math.Floor(x) {
		return 0, fmt.Errorf("must be a whole number, not %.40q", text)
	}
	return x, nil
}
