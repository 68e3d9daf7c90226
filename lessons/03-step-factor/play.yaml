format: 1
title: Geo Blaster
scene: geo-blaster
duration: 8s
loop: step-factor
params: {rockFactor: 0}
inputs: [{at: 0.3s, key: fire, for: 7s}, {at: 0.5s, key: left, for: 2s}, {at: 3s, key: up, for: 0.4s}]
lanes:
  - {id: design, label: {en: Handheld · 40 FPS, zh: 掌机 · 40 FPS}, fps: 40}
  - {id: fast, label: {en: Tablet · 120 FPS, zh: 平板电脑 · 120 FPS}, fps: 120}
