format: 1
title: {en: Counting the shots due, zh: 数一数该打几发}
scene: free
duration: 2s
layout: columns
watch: shots
designFps: 1000
rule: |
  start { wait = 0.01 }
  wait -= dt
  due = ceil(-wait / 0.02)
  shots += due
  wait += due * 0.02
lanes:
  - {id: at25, label: 25 FPS, fps: 25}
  - {id: at100, label: 100 FPS, fps: 100}
