format: 1
title: {en: Repair the camera, zh: 修好镜头}
scene: free
duration: 1s
fps: 20
rule: |
  start { y = 100 }
  x = lerp(x, 400, 0.05)
  y *= 0.96
lanes:
  - {id: camera, label: {en: Your camera, zh: 你的镜头}}
