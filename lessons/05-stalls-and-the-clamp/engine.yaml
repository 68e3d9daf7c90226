format: 1
title: {en: A stall just before the wall, zh: 墙前的一次卡顿}
scene: free
duration: 1.8s
lanes:
  - {id: stalled, label: {en: 0.8 s stall, zh: 卡顿 0.8 秒}, stalls: [{at: 0.66s, for: 800ms}]}
  - {id: calm, label: {en: No stall, zh: 没有卡顿}}
scenery:
  - {is: bounds, width: 1100, height: 100}
  - {is: ground}
  - {is: wall, x: 416, width: 16}
  - {is: block, x: x}
  - is: fault
    when: x >= 448
    text: {en: through the wall, zh: 穿墙而过}
  - is: success
    when: x == 400
    text: {en: stops at the wall, zh: 被墙挡住}
