# prettier-ignore
scene:
  beyond: park
  modes:
    day: { sun: "#ffe2b8", sunBearing: 230, sunHeight: 42, ambient: "#acb4cc", fog: "#c8c4c0", lamps: 0, weather: leaves, sound: breeze }
    night: { sun: "#5874ac", sunBearing: 140, sunHeight: 55, ambient: "#4c6090", fog: "#101830", weather: drizzle, sound: rain }
    darklands: { sun: "#50a0b0", sunBearing: 20, sunHeight: 65, ambient: "#7468a8", fog: "#140c38", beyond: weeds, blocked: drowned-wall, opened: silt, weather: deep-water, sound: depths }
    dawn: { sun: "#ffc898", sunBearing: 115, sunHeight: 24, ambient: "#a09cc0", fog: "#e0b0a8", lamps: 0.45, weather: morning-motes, sound: birds }
  locations:
    # The gangway is water until it is lowered.
    wharf:
      beyond: river
      blocked: river
      opened: jetty
      modes:
        night: { sun: "#6088b0", ambient: "#506c94", fog: "#142438", sound: river }
        darklands: { beyond: weeds }
    works:
      modes:
        night: { sun: "#6870a0", ambient: "#585c88", fog: "#241824", weather: cinders, sound: furnace }
