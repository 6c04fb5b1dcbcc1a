kiosk: {keep_rides: 500}
