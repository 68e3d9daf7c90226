format: 1
title: {en: A meter for the worst frame, zh: 测量最长帧}
scene: free
duration: 2.5s
layout: rows
frames: [20ms]
lanes:
  - {id: short, label: {en: A frame of 100 ms, zh: 有一帧 100 ms}, stalls: [{at: 0.5s, for: 80ms}]}
  - {id: long, label: {en: A frame of 1500 ms, zh: 有一帧 1500 ms}, stalls: [{at: 0.5s, for: 1480ms}]}
scenery:
  - {is: bounds, width: 1600, height: 100}
  - {is: ground}
  - {is: bar, value: x, max: 1500, width: 1500}
  - {is: flag, lane: short, x: 100}
  - {is: flag, lane: long, x: 1500}
  - {is: fault, lane: long, when: real > 2.01 && x < 1400, text: {en: "reports only {x} ms", zh: "只测出 {x} ms"}}
  - {is: success, lane: long, when: real > 2.01, text: {en: "reports {x} ms", zh: "测出 {x} ms"}}
  - {is: success, lane: short, when: real > 0.61, text: {en: "reports {x} ms", zh: "测出 {x} ms"}}
