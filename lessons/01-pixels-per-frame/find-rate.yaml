format: 1
title: {en: The hidden frame rate, zh: 隐藏的帧率}
scene: run
duration: 1s
loop: per-frame
designFps: 120
fps: 50
params: {speed: 300}
lanes:
  - {id: game, label: {en: The game, zh: 这个游戏}}
