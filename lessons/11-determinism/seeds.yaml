format: 1
title: {en: A random walk, zh: 随机游走}
scene: free
duration: 2s
loop: fixed-step
step: 20ms
designFps: 50
rule: x += (random() - 0.5) * 40
lanes:
  - {id: a, label: {en: "144 FPS, seed 1", zh: 144 FPS，种子 1}, fps: 144, seed: 1}
  - {id: b, label: {en: "144 FPS, seed 2", zh: 144 FPS，种子 2}, fps: 144, seed: 2}
  - {id: c, label: {en: "30 FPS, seed 1", zh: 30 FPS，种子 1}, fps: 30, seed: 1}
