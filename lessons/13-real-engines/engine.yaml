format: 1
title: {en: A match timer through a stall, zh: 卡顿时的对局计时条}
duration: 4s
fps: 60
lanes:
  - {id: calm, label: {en: No stall, zh: 没有卡顿}}
  - {id: stalled, label: {en: Stall of 1.5 s, zh: 卡顿 1.5 秒}, stalls: [{at: 1s, for: 1500ms}]}
scenery:
  - {is: bounds, width: 840, height: 100}
  - {is: ground}
  - {is: flag, x: 800}
  - {is: block, x: x}
  - is: fault
    when: abs(200 * real - x) > 20
    text: {en: "{abs(200 * real - x)} px behind", zh: "落后 {abs(200 * real - x)} px"}
  - is: success
    when: real > 0.2
    text: {en: on time, zh: 准时}
