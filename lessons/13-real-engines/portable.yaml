format: 1
title: {en: One update for two engines, zh: 一段更新代码，两个引擎}
scene: wall
duration: 2.5s
fps: 60
rule: x += vx * dt
lanes:
  - {id: unity, label: Unity 6, loop: unity, stalls: [{at: 1.54s, for: 500ms}]}
  - {id: cocos, label: Cocos, loop: cocos, stalls: [{at: 1.54s, for: 500ms}]}
  - {id: phone, label: {en: "Cocos, 10 FPS", zh: Cocos，10 FPS}, loop: cocos, fps: 10, params: {wallAt: 700}}
