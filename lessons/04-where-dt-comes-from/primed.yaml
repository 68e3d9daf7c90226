format: 1
title: {en: Two ways to start, zh: 两种开局}
scene: run
duration: 2s
params: {speed: 180}
fps: 30
uptime: 3s
lanes:
  - id: zero
    label: last = 0
    bugs: [first-frame]
  - id: primed
    label: last = clock()
