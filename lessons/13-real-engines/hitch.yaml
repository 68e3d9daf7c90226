format: 1
title: {en: "One stall, four engines", zh: 一次卡顿，四个引擎}
scene: run
duration: 2s
fps: 60
stalls: [{at: 0.5s, for: 800ms}]
lanes:
  - {id: unity, label: Unity 6, loop: unity}
  - {id: godot, label: Godot 4, loop: godot}
  - {id: cocos, label: Cocos, loop: cocos}
  - {id: bevy, label: Bevy 0.19.1, loop: bevy}
