format: 1
title: {en: A weight with dt in it, zh: 带 dt 的权重}
scene: free
duration: 1s
layout: columns
watch: x
rule: |
  x = lerp(x, 100, 36 * dt)
  peak = max(peak, x)
lanes:
  - {id: at20, label: 20 FPS, fps: 20}
  - {id: at60, label: 60 FPS, fps: 60}
