format: 1
title: {en: With and without the division, zh: 除与不除}
scene: run
duration: 1s
params: {speed: 180}
fps: 50
lanes:
  - id: ms
    label: {en: No division, zh: 不做除法}
    note: dt = now - last
    bugs: [milliseconds]
  - id: seconds
    label: {en: Divided by 1000, zh: 除以 1000}
    note: dt = (now - last) / 1000
