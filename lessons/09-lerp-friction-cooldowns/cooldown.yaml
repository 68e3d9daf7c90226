format: 1
title: {en: A gun with a cooldown, zh: 带冷却的枪}
scene: free
duration: 2s
layout: columns
watch: shots
designFps: 1000
rule: |
  start { wait = 0.01 }
  wait -= dt
  if (wait <= 0) {shots++; wait = 0.05}
lanes:
  - {id: at25, label: 25 FPS, fps: 25}
  - {id: at100, label: 100 FPS, fps: 100}
