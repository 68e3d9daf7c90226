format: 1
title: {en: One tap of the fire key, zh: 点一下开火键}
scene: free
duration: 1s
layout: columns
watch: shots
rule: |
  down = t < 0.1
  if (down) shots++
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at120, label: 120 FPS, fps: 120}
