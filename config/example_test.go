package config_test

import (
	"fmt"

	"pedalvale/config"
)

func ExampleSettings_With() {
	settings, err := config.Defaults().With([]string{"rider.level_w=200"})
	fmt.Println(settings.Limits().Ceiling, err)

	_, err = settings.With([]string{"load.gaers=8"})
	fmt.Println(err)
	// Output:
	// 240 <nil>
	// --set load.gaers=8: unknown key "gaers"; did you mean "gears"?
}
