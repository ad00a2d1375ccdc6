# prettier-ignore
scene:
  beyond: park
  modes:
    day: { sun: "#ffe2b8", sunBearing: 230, sunHeight: 42, ambient: "#98a4c4", fog: "#c8c4c0", lamps: 0, weather: leaves, sound: breeze }
    night: { sun: "#5c70b8", sunBearing: 140, sunHeight: 55, ambient: "#48588c", fog: "#101830", weather: drizzle, sound: rain }
    darklands: { sun: "#50a0b0", sunBearing: 20, sunHeight: 65, ambient: "#6858a4", fog: "#140c38", beyond: weeds, blocked: drowned-wall, opened: silt, weather: deep-water, sound: depths }
    dawn: { sun: "#ffb088", sunBearing: 115, sunHeight: 24, ambient: "#9888b8", fog: "#e0b0a8", lamps: 0.45, weather: morning-motes, sound: birds }
  locations:
    # The gangway is water until it is lowered.
    wharf:
      beyond: river
      blocked: river
      opened: jetty
      modes:
        night: { sun: "#5880b0", ambient: "#446088", fog: "#142438", sound: river }
        darklands: { beyond: weeds }
    works:
      modes:
        night: { sun: "#7068a8", ambient: "#585080", fog: "#241824", weather: cinders, sound: furnace }
