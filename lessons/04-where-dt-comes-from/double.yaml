format: 1
title: {en: 32 bits and 64, zh: 32 位与 64 位}
scene: run
duration: 2s
view: player
params: {speed: 180}
uptime: 25d
lanes:
  - id: old
    label: {en: "25 days, float", zh: 25 天，float}
    clock: float32
  - id: double
    label: {en: "25 days, double", zh: 25 天，double}
