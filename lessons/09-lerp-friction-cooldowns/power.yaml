format: 1
title: {en: A weight from a power, zh: 用乘方算出的权重}
scene: free
duration: 1s
layout: columns
watch: x
rule: |
  keep = pow(0.4, dt * 60)
  x = lerp(x, 100, 1 - keep)
  peak = max(peak, x)
lanes:
  - {id: at20, label: 20 FPS, fps: 20}
  - {id: at60, label: 60 FPS, fps: 60}
