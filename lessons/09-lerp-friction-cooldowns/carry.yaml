format: 1
title: {en: Carrying the remainder, zh: 把零头留下}
scene: free
duration: 2s
layout: columns
watch: shots
designFps: 1000
rule: |
  start { wait = 0.01 }
  wait -= dt
  if (wait <= 0) {shots++; wait += 0.05}
lanes:
  - {id: at25, label: 25 FPS, fps: 25}
  - {id: at100, label: 100 FPS, fps: 100}
