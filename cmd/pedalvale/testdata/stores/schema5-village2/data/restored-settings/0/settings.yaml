kiosk: {ceiling_w: 70}
