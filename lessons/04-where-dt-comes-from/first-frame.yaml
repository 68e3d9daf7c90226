format: 1
title: {en: After the loading screen, zh: 加载画面之后}
scene: run
duration: 2s
params: {speed: 180}
fps: 30
uptime: 3s
lanes:
  - id: zero
    label: last = 0
    bugs: [first-frame]
