package main

import (
	"fmt"
	"os"
	"strings"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/mode/launch"
	"pedalvale/internal/session/link"
)

// rideCodeName is that of the variable. The code is never a flag, which any user of the computer could read.
const rideCodeName = "PEDALVALE_RIDE_CODE"

// companyFlags are those of every command that can share a valley.
type companyFlags struct {
	Host string `xor:"company" placeholder:"ADDRESS" help:"Let others ride in this valley, such as at 0.0.0.0:7880. They need the code in PEDALVALE_RIDE_CODE."`
	Join string `xor:"company" placeholder:"ADDRESS" help:"Ride in the valley of the host at this address, with its code in PEDALVALE_RIDE_CODE."`
}

type pulseFlag struct {
	SharePulse bool `help:"Let the other riders' computers have your pulse."`
}

func (f companyFlags) asGiven() launch.Company {
	return launch.Company{Host: f.Host, Join: f.Join, Code: strings.TrimSpace(os.Getenv(rideCodeName))}
}

// company refuses an address with no code that will do.
func (f companyFlags) company() (launch.Company, error) {
	company := f.asGiven()
	if f.Host == "" && f.Join == "" {
		return company, nil
	}
	if company.Code == "" {
		return company, usage.Error(fmt.Sprintf("--host and --join need a code of %d characters or more in %s, the same on every computer", link.ShortestCode, rideCodeName))
	}
	if err := link.CheckCode(company.Code); err != nil {
		return company, usage.Error(fmt.Sprintf("%s %v", rideCodeName, err))
	}
	return company, nil
}
