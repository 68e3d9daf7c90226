format: 1
title: {en: Two stalls in Cocos, zh: Cocos 里的两次卡顿}
scene: wall
duration: 3s
fps: 60
loop: cocos
lanes:
  - {id: short, label: {en: Stall of 0.9 s, zh: 卡顿 0.9 秒}, stalls: [{at: 1s, for: 900ms}]}
  - {id: long, label: {en: Stall of 1.1 s, zh: 卡顿 1.1 秒}, stalls: [{at: 1s, for: 1100ms}]}
