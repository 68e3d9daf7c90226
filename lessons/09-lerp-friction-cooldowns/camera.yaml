format: 1
title: {en: A camera that follows, zh: 跟随镜头}
scene: free
duration: 1s
layout: columns
watch: x
rule: |
  x = lerp(x, 100, 0.03)
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at144, label: 144 FPS, fps: 144}
