format: 1
title: {en: Back from another tab, zh: 从别的标签页切回来}
scene: wall
duration: 10s
stalls: [{at: 1s, for: 8s}]
lanes:
  - id: raw
    label: {en: 8 s stall, zh: 卡顿 8 秒}
  - id: calm
    label: {en: No stall, zh: 没有卡顿}
    stalls: []
